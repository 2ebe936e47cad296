<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ship" class="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="fuel">0</variable></variables>
        </object>
      </objects>
      <conditions>
        <condition object="shpi" variable="fuel"><above>0</above></condition>
                      <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
        <condition object="ship" variable="feul"><above>0</above></condition>
                                      <!-- ^ error: `main.ship` has no variable `feul` | did you mean `fuel`? -->
        <condition class="hero" variable="feul"><above>0</above></condition>
                                     <!-- ^ error: `hero` has no variable `feul` | did you mean `fuel`? -->
        <condition distance="shpi" object="ship"><above>0</above></condition>
                        <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
        <condition object="ship"><above>0</above></condition>
   <!-- ^ error: this `<condition>` needs `variable=`, `distance=` or `total="count"`, to have something to compare -->
        <condition total="sum" object="ship"><above>0</above></condition>
   <!-- ^ error: this `<condition>` needs `variable=`, `distance=` or `total="count"`, to have something to compare -->
        <condition object="ship" variable="fuel"><above object="ship" variable="feul" /></condition>
                                            <!-- ^ error: `main.ship` has no variable `feul` | did you mean `fuel`? -->
        <condition name="twice" object="ship" variable="fuel"><above>0</above></condition>
        <condition name="twice" object="ship" variable="fuel"><above>1</above></condition>
                    <!-- ^ error: two conditions of this list are named `twice` -->
      </conditions>
    </state>
  </states>
</game>
