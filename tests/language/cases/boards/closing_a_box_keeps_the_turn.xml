<!--
  tap right
  tap space
  after 1: cursor.done = 0  # a plot is no place for a fence
  tap left
  tap space
  tap t
  after 2: cursor.done = 1, tally.own = 0
  tap right
  tap right
  tap space
  tap t
  after 3: cursor.done = 1, tally.own = 2, tally.other = 0, mine.1.column = 4, mine.2.column = 2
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
          <row>.w.w.</row><row>gpgpw</row><row>.w.w.</row>
          <group name="fence" class="fence">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><on class="gap" /></moves>
          </group>
          <group name="gaps" class="gap" char="g"><sprite><circle><radius>4</radius></circle></sprite></group>
          <group name="plots" class="plot" char="p"><sprite><circle><radius>4</radius></circle></sprite></group>
          <group name="walls" char="w"><sprite><circle><radius>4</radius></circle></sprite></group>
          <object name="mine" class="mine"><sprite><circle><radius>4</radius></circle></sprite></object>
        </map>
        <map name="hand" from="layer">
          <row>.....</row><row>c....</row><row>.....</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="right"><hop direction="right" /></action>
              <action name="left"><hop direction="left" /></action>
              <action name="space"><put class="fence"><close class="plot" object="mine" /></put><inc variable="self.done" /></action>
              <action name="t"><count class="mine" into="tally.own" /><count class="plot" into="tally.other" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="right"><trigger object="cursor" action="right" /></input>
        <input button="left"><trigger object="cursor" action="left" /></input>
        <input button="space"><trigger object="cursor" action="space" /></input>
        <input button="t"><trigger object="cursor" action="t" /></input>
      </inputs>
    </state>
  </states>
</game>
