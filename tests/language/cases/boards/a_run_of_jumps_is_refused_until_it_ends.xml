<!--
  after 1: board.fox.1.moves = 1, board.fox.2.moves = 1
  tap down
  tap p
  after 2: cursor.done = 0  # the other fox has a jump, so this one may not step
  tap up
  tap p
  after 3: cursor.done = 1
  tap right
  tap right
  tap space
  after 4: cursor.done = 1, board.fox.1.column = 3, board.geese.1.in_play = false
  tap x
  tap p
  after 5: cursor.done = 1  # neither is allowed in a run
  tap right
  tap right
  tap space
  after 6: cursor.done = 2, board.fox.1.column = 5, board.geese.2.in_play = false, board.fox.1.moves = 0
  steady 5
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
          <row>fg.g.</row><row>f....</row>
          <group name="fox" class="fox" char="f">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><forced /><step><x>1</x><y>0</y></step><jump class="geese"><x>1</x><y>0</y></jump></moves>
          </group>
          <group name="geese" class="geese" char="g"><sprite><circle><radius>4</radius></circle></sprite></group>
        </map>
        <map name="hand" from="layer">
          <row>c....</row><row>.....</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="right"><hop direction="right" /></action>
              <action name="left"><hop direction="left" /></action>
              <action name="down"><hop direction="down" /></action>
              <action name="up"><hop direction="up" /></action>
              <action name="p"><pick class="fox" /><inc variable="self.done" /></action>
              <action name="space"><place /><inc variable="self.done" /></action>
              <action name="x"><drop /><inc variable="self.done" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="right"><trigger object="cursor" action="right" /></input>
        <input button="left"><trigger object="cursor" action="left" /></input>
        <input button="down"><trigger object="cursor" action="down" /></input>
        <input button="up"><trigger object="cursor" action="up" /></input>
        <input button="p"><trigger object="cursor" action="p" /></input>
        <input button="space"><trigger object="cursor" action="space" /></input>
        <input button="x"><trigger object="cursor" action="x" /></input>
      </inputs>
    </state>
  </states>
</game>
