<!--
  tap space
  after 1: board.disc.1.row = 4, board.disc.1.moves = 2  # it passes the ledge
  tap space
  after 2: board.disc.2.row = 2, tally.own = 0
  tap space
  after 3: board.disc.3.row = 1, board.disc.1.moves = 1, tally.own = 1
  tap space
  after 4: cursor.done = 3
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
        <object name="tally"><variables><variable name="own">0</variable><variable name="other">0</variable></variables></object>
        <map name="board" from="layer">
          <row>..</row><row>..</row><row>l.</row><row>..</row>
          <group name="disc" class="disc">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><fall /></moves>
          </group>
          <group name="ledge" char="l"><sprite><circle><radius>4</radius></circle></sprite></group>
          <checks><line class="disc"><atleast>2</atleast><inc variable="tally.own" /></line></checks>
        </map>
        <map name="hand" from="layer">
          <row>c.</row><row>..</row><row>..</row><row>..</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="space"><put class="disc" /><inc variable="self.done" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="space"><trigger object="cursor" action="space" /></input>
      </inputs>
    </state>
  </states>
</game>
