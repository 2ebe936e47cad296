<!--
  after 2: fox.moves = 1
  tap h
  after 4: fox.moves = 2  # the goose has stepped aside
  tap r
  after 6: fox.moves = 1
  tap d
  after 8: fox.moves = 2
  tap v
  after 10: fox.moves = 1
  tap b
  after 12: fox.moves = 0
  tap t
  after 14: fox.moves = 0
  tap d
  after 16: fox.moves = 1
  tap p
  after 18: fox.moves = 0  # the other player's goose is alive
  tap n
  after 20: fox.moves = 1
-->
<game>
  <window name="case"><width>100</width><height>100</height></window>
  <states>
    <state name="main">
      <objects>
        <map name="board">
          <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position><cells />
          <row>fg</row><row>..</row>
          <object name="fox" class="fox" char="f">
            <sprite name="pup"><circle><radius>3</radius></circle></sprite><sprite name="elder"><circle><radius>4</radius></circle></sprite>
            <moves><step><x>1</x><y>0</y></step><step><x>0</x><y>1</y></step></moves>
            <moves sprite="elder"><step><x>1</x><y>0</y></step></moves>
          </object>
          <object name="goose" char="g">
            <sprite><circle><radius>4</radius></circle></sprite>
            <actions>
              <action name="h"><hop direction="down" /></action>
              <action name="d"><die /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="h"><trigger object="goose" action="h" /></input>
        <input button="r"><reset object="goose" /></input>
        <input button="d"><trigger object="goose" action="d" /></input>
        <input button="v"><reveal object="goose" /></input>
        <input button="b"><become object="fox" sprite="elder" /></input>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="p"><pass /></input>
        <input button="n"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
