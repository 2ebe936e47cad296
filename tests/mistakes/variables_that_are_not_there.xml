<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables><variable name="lane">1</variable></variables>
  <states>
    <state name="main">
      <objects>
        <object name="ship">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="fuel">0</variable></variables>
          <actions><action name="a"><accelerate direction="up" burn="feul">1</accelerate></action></actions>
                                                                <!-- ^ error: `main.ship` has no variable `feul` to burn | did you mean `fuel`? -->
        </object>
        <object name="table"><variables><variable name="score">0</variable></variables></object>
      </objects>
      <inputs>
        <input button="a">
          <inc variable="ship.feul" />
                    <!-- ^ error: `main.ship` has no variable `feul` | did you mean `fuel`? -->
          <dec variable="fuel" />
                    <!-- ^ error: `fuel` has no owner | write `self.fuel`, or the object's name before the dot -->
          <set variable="lane">2</set>
                    <!-- ^ error: `lane` is a constant, not a variable of an object | numbers that change go in an object's `<variables>` -->
          <set variable="shpi.fuel">1</set>
                    <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
          <set variable="ship.width">1</set>
                    <!-- ^ error: `ship.width` is the size of a picture, and cannot be changed -->
          <inc variable="self.fuel" />
                    <!-- ^ error: there is no `self` here, since no object runs this | name the object -->
        </input>
        <input button="b">
          <set variable="ship.heading">1</set>
                    <!-- ^ error: changing `ship.heading` needs `main.ship` to have `<heading>` -->
          <set variable="ship.altitude">1</set>
                    <!-- ^ error: changing `ship.altitude` needs `main.ship` to have `<altitude>` -->
          <set variable="ship.rise">1</set>
                    <!-- ^ error: changing `ship.rise` needs `main.ship` to have `<altitude>` -->
          <copy variable="ship.feul" into="ship.fuel" />
                     <!-- ^ error: `main.ship` has no variable `feul` | did you mean `fuel`? -->
          <count class="x" into="ship.feul" />
                            <!-- ^ error: `main.ship` has no variable `feul` | did you mean `fuel`? -->
          <rank variable="ship.fuel" into="table" />
                                      <!-- ^ error: `main.table` has no variable `fuel` to be ranked by -->
        </input>
      </inputs>
    </state>
  </states>
</game>
