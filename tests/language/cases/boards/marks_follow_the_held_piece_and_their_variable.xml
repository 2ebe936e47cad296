<!--
  after 1: ring.1.column = 1
  tap p
  after 2: cursor.done = 0
  tap t
  tap h
  after 3: tally.own = 0, tally.other = 2
  tap t
  tap r
  after 4: tally.own = 2, tally.other = 2
  tap t
  after 5: tally.own = 0, tally.other = 1  # a reset lets go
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
          <row>f.</row><row>..</row>
          <object name="fox" class="fox" char="f">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><step><x>1</x><y>0</y></step><step><x>0</x><y>1</y></step></moves>
          </object>
        </map>
        <map name="signs" from="layer">
          <columns>2</columns><rows>2</rows>
          <object name="dot" class="dot"><sprite><circle><radius>4</radius></circle></sprite></object>
          <object name="ring" class="ring"><sprite><circle><radius>4</radius></circle></sprite></object>
        </map>
        <map name="hand" from="layer">
          <row>c.</row><row>..</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <marks>
              <movable object="ring" class="fox" /><held object="ring" /><moves object="dot" variable="self.done" />
            </marks>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="p"><pick class="fox" /></action>
              <action name="x"><drop /></action>
              <action name="h"><set variable="self.done">1</set></action>
              <action name="t"><count class="dot" into="tally.own" /><count class="ring" into="tally.other" /></action>
              <action name="r"><reset object="cursor" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="p"><trigger object="cursor" action="p" /></input>
        <input button="x"><trigger object="cursor" action="x" /></input>
        <input button="h"><trigger object="cursor" action="h" /></input>
        <input button="t"><trigger object="cursor" action="t" /></input>
        <input button="r"><trigger object="cursor" action="r" /></input>
      </inputs>
    </state>
  </states>
</game>
