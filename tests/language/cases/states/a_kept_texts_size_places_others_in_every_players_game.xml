<!--
  tap t
  tap a
  after 1: mark.x = best.width
  tap p
  after 2: mark.x = best.width
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <keeps><keep object="best" /></keeps>
  <states>
    <state name="main">
      <objects>
        <object name="best">
          <sprite><text><number>self.v</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="v">1</variable></variables>
        </object>
        <object name="mark">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>best.width</x><y>100</y></position>
        </object>
      </objects>
      <inputs>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="a"><set variable="best.v">1000</set></input>
        <input button="p"><pass /></input>
      </inputs>
    </state>
  </states>
</game>
