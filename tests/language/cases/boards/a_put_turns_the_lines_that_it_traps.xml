<!--
  after 1: board.dark.1.moves = 2  # the two corners on the left
  tap m
  after 2: tally.own = 2, tally.other = 0
  tap right
  tap space
  after 3: cursor.done = 0
  tap left
  tap space
  tap t
  after 4: cursor.done = 1, tally.own = 7, tally.other = 3  # two across and one on the slant; the gap ends the third line
  tap m
  after 5: tally.other = 1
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
        <object name="tally"><variables><variable name="own">0</variable><variable name="other">0</variable></variables></object>
        <map name="board" from="layer">
          <row>.lld</row><row>ll..</row><row>..d.</row><row>....</row><row>.ldl</row>
          <group name="dark" class="dark" char="d">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><flank class="light" /></moves>
          </group>
          <group name="light" class="light" char="l"><sprite><circle><radius>4</radius></circle></sprite></group>
        </map>
        <map name="signs" from="layer">
          <columns>4</columns><rows>5</rows>
          <object name="dot" class="dot"><sprite><circle><radius>4</radius></circle></sprite></object>
          <object name="ring" class="ring"><sprite><circle><radius>4</radius></circle></sprite></object>
        </map>
        <map name="hand" from="layer">
          <row>c...</row><row>....</row><row>....</row><row>....</row><row>....</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <marks><put object="dot" class="dark" /><last object="ring" /></marks>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="right"><hop direction="right" /></action>
              <action name="left"><hop direction="left" /></action>
              <action name="space"><put class="dark" /><inc variable="self.done" /></action>
              <action name="t"><count class="dark" into="tally.own" /><count class="light" into="tally.other" /></action>
              <action name="m"><count class="dot" into="tally.own" /><count class="ring" into="tally.other" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="right"><trigger object="cursor" action="right" /></input>
        <input button="left"><trigger object="cursor" action="left" /></input>
        <input button="space"><trigger object="cursor" action="space" /></input>
        <input button="t"><trigger object="cursor" action="t" /></input>
        <input button="m"><trigger object="cursor" action="m" /></input>
      </inputs>
    </state>
  </states>
</game>
