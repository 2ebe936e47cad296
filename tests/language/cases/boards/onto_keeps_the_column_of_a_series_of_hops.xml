<!--
  tap down
  after 1: cursor.column = 1, cursor.row = 3
  tap down
  after 2: cursor.column = 3, cursor.row = 4  # nearest to column 4, and the left one of two
  tap down
  after 3: cursor.done = 2
  tap left
  tap up
  tap up
  after 4: cursor.column = 1, cursor.row = 1
  point mouse.x 0.48
  after 5: cursor.column = 4, cursor.row = 1
  point mouse.y 0.38
  after 6: cursor.column = 5, cursor.row = 4
  point mouse.x 0.05
  point mouse.y 0.9
  after 7: cursor.column = 1, cursor.row = 4  # the pointer left the map after it had moved across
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
        <map name="board" from="layer">
          <row>s..s.</row><row>.....</row><row>s....</row><row>s.s.s</row>
          <group name="stops" class="stop" char="s"><sprite><circle><radius>4</radius></circle></sprite></group>
        </map>
        <map name="hand" from="layer">
          <row>...c.</row><row>.....</row><row>.....</row><row>.....</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="up"><hop direction="up"><onto class="stop" /></hop><inc variable="self.done" /></action>
              <action name="down"><hop direction="down"><onto class="stop" /></hop><inc variable="self.done" /></action>
              <action name="left"><hop direction="left"><onto class="stop" /></hop><inc variable="self.done" /></action>
              <action name="right"><hop direction="right"><onto class="stop" /></hop><inc variable="self.done" /></action>
              <action name="point"><track><onto class="stop" /></track></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="up"><trigger object="cursor" action="up" /></input>
        <input button="down"><trigger object="cursor" action="down" /></input>
        <input button="left"><trigger object="cursor" action="left" /></input>
        <input button="right"><trigger object="cursor" action="right" /></input>
        <input axis="mouse.x"><trigger object="cursor" action="point" /></input>
        <input axis="mouse.y"><trigger object="cursor" action="point" /></input>
      </inputs>
    </state>
  </states>
</game>
