<!--
  tap t
  after 1: a.column = 1
  tap d
  after 2: a.column = 2
  tap p
  after 4: a.column = 4
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <map name="m">
      <tile><width>10</width><height>10</height></tile>
      <position><x>0</x><y>0</y></position>
      <cells />
      <row>a.......</row>
      <object name="a" char="a">
        <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
        <actions><action name="d"><go direction="right">10</go></action></actions>
      </object>
    </map>
  </objects>
  <keeps><keep object="a" /></keeps>
  <states>
    <state name="main">
      <shows><show object="m" /></shows>
      <inputs>
        <input button="d"><trigger object="a" action="d" /></input>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="p"><pass /></input>
      </inputs>
    </state>
  </states>
</game>
