<!--
  after 3: log.lit = 0
  tap v
  after 4: log.lit = 1
  after 7: log.lit = 1, log.emptied = 0
  tap d
  after 8: log.emptied = 1
  after 11: log.emptied = 1, log.crowded = 0
  tap s
  after 12: log.crowded = 1
  after 15: log.crowded = 1, log.cellar = 0
  tap e
  after 16: log.cellar = 1
  after 19: log.cellar = 4  # it holds in every frame, and its commands change nothing that it asks about
  tap h
  after 22: log.cellar = 4
  tap y
  after 26: log.arrived = 0, cart.x = 8
  after 27: log.arrived = 1, scene = hall  # a position changes without any command
  after 30: log.lit = 1
  tap t
  tap v
  tap p
  after 33: log.lit = 1  # the other player's lamp is off
  tap p
  after 34: log.lit = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="moth">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </kit>
  <objects>
    <object name="log">
      <variables><variable name="lit">0</variable><variable name="emptied">0</variable><variable name="crowded">0</variable><variable name="cellar">0</variable><variable name="arrived">0</variable></variables>
    </object>
  </objects>
  <keeps><keep object="log" /></keeps>
  <states>
    <state name="main">
      <objects>
        <object name="lamp">
          <variables><variable name="on">0</variable></variables>
        </object>
        <object name="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
      <scenes>
        <scene name="hall" />
        <scene name="cellar">
          <conditions><condition object="lamp" variable="on"><equal>0</equal><inc variable="log.cellar" /></condition></conditions>
        </scene>
        <scene name="yard">
          <objects>
            <object name="cart">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
              <velocity><x>2</x></velocity>
            </object>
          </objects>
          <conditions>
            <condition object="cart" variable="x"><atleast>10</atleast><inc variable="log.arrived" /><enter scene="hall" /></condition>
          </conditions>
        </scene>
      </scenes>
      <inputs>
        <input button="v"><set variable="lamp.on">1</set></input>
        <input button="d"><despawn object="foe" /></input>
        <input button="s"><spawn object="moth" /></input>
        <input button="e"><enter scene="cellar" /></input>
        <input button="h"><enter scene="hall" /></input>
        <input button="y"><enter scene="yard" /></input>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="p"><pass /></input>
      </inputs>
      <conditions>
        <condition object="lamp" variable="on"><equal>1</equal><inc variable="log.lit" /><set variable="lamp.on">0</set></condition>
        <condition object="foe"><remaining>0</remaining><inc variable="log.emptied" /><reset object="foe" /></condition>
        <condition object="moth" total="count"><above>0</above><inc variable="log.crowded" /><despawn object="moth" /></condition>
      </conditions>
    </state>
  </states>
</game>
