<!--
  after 2: n.main = 0
  tap p
  after 4: n.pause = 0
  tap p
  after 5: n.main = 0
  after 6: n.main = 1
  tap p
  after 8: n.pause = 0
  after 9: n.pause = 1  # the frame of the push counts
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="n">
      <variables><variable name="main">0</variable><variable name="pause">0</variable></variables>
    </object>
  </objects>
  <states>
    <state name="main">
      <timers><timer><after>0.4</after><inc variable="n.main" /></timer></timers>
      <inputs><input button="p"><push state="pause" /></input></inputs>
    </state>
    <state name="pause">
      <timers><timer><after>0.3</after><inc variable="n.pause" /></timer></timers>
      <inputs><input button="p"><pop /></input></inputs>
    </state>
  </states>
</game>
