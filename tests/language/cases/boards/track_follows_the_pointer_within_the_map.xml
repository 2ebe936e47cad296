<!--
  point mouse.x 0.25
  after 1: cursor.column = 3, cursor.row = 1
  point mouse.x 0.35
  point mouse.y 0.1
  after 2: cursor.column = 3, cursor.row = 2
-->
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
        <map name="hand" from="layer">
          <row>c..</row><row>...</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="point"><track /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input axis="mouse.x"><trigger object="cursor" action="point" /></input>
        <input axis="mouse.y"><trigger object="cursor" action="point" /></input>
      </inputs>
    </state>
  </states>
</game>
