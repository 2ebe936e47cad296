<!--
  tap a
  after 1: one.n.v = 1
  tap b
  after 2: state = paused
  tap a
  after 3: state = one, one.n.v = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <keys name="common">
      <input button="a"><inc variable="n.v" /></input>
      <input button="b"><push state="paused" /></input>
    </keys>
    <state name="one">
      <objects><object name="n"><variables><variable name="v">0</variable></variables></object></objects>
      <inputs keys="common" />
    </state>
    <state name="two" from="one" />
    <state name="paused"><inputs keys="common"><input button="a"><pop /></input></inputs></state>
  </states>
</game>
