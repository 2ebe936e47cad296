<!-- Dots and boxes, three boxes by two. -->
<game>
  <window name="case"><width>100</width><height>100</height></window>
  <kit>
    <map name="layer">
      <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position><cells />
    </map>
  </kit>
  <states>
    <state name="main">
      <objects>
        <map name="board" from="layer">
          <row>.g.g.g.</row><row>gpgpgpg</row><row>.g.g.g.</row><row>gpgpgpg</row><row>.g.g.g.</row>
          <group name="first" class="first">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><on class="gap" /></moves>
          </group>
          <group name="second" class="second">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><on class="gap" /></moves>
          </group>
          <group name="gaps" class="gap" char="g"><sprite><circle><radius>4</radius></circle></sprite></group>
          <group name="plots" class="plot" char="p"><sprite><circle><radius>4</radius></circle></sprite></group>
          <object name="first_plot" class="first_plot"><sprite><circle><radius>4</radius></circle></sprite></object>
          <object name="second_plot" class="second_plot"><sprite><circle><radius>4</radius></circle></sprite></object>
        </map>
        <map name="hand" from="layer">
          <row>c</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="a"><put class="first"><close class="plot" object="first_plot" /></put></action>
              <action name="b"><put class="second"><close class="plot" object="second_plot" /></put></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="a"><trigger object="cursor" action="a" /></input>
        <input button="b"><trigger object="cursor" action="b" /></input>
      </inputs>
    </state>
  </states>
</game>
