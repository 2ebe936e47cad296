<!--
  tap x
  after 1: cursor.done = 0
  tap o
  after 2: cursor.done = 1, cursor.column = 1, cursor.row = 1
  tap o
  tap down
  tap space
  after 3: cursor.done = 1, fox.row = 1  # it is held already, and no move ends in row 2
  tap down
  tap space
  after 4: cursor.done = 2, fox.row = 3, fox.look = elder, board.geese.2.in_play = true, fox.moves = 2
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
          <row>f.</row><row>g.</row><row>..</row><row>g.</row><row>..</row>
          <object name="fox" class="fox" char="f">
            <sprite name="pup"><circle><radius>3</radius></circle></sprite><sprite name="elder"><circle><radius>4</radius></circle></sprite>
            <moves><jump class="geese"><x>0</x><y>1</y></jump><promote sprite="elder"><row>3</row></promote></moves>
            <moves sprite="elder"><step><x>1</x><y>0</y></step><step><x>1</x><y>1</y></step><step><x>-1</x><y>0</y></step></moves>
          </object>
          <group name="geese" class="geese" char="g"><sprite><circle><radius>4</radius></circle></sprite></group>
        </map>
        <map name="hand" from="layer">
          <row>..</row><row>..</row><row>..</row><row>..</row><row>.c</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="down"><hop direction="down" /></action>
              <action name="o"><pick class="fox"><only /></pick><inc variable="self.done" /></action>
              <action name="space"><place /><inc variable="self.done" /></action>
              <action name="x"><drop /><inc variable="self.done" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="down"><trigger object="cursor" action="down" /></input>
        <input button="o"><trigger object="cursor" action="o" /></input>
        <input button="space"><trigger object="cursor" action="space" /></input>
        <input button="x"><trigger object="cursor" action="x" /></input>
      </inputs>
    </state>
  </states>
</game>
