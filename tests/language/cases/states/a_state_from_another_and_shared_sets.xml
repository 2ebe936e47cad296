<!--
  tap a
  tap b
  after 1: n.a = 1, n.b = 10, n.ticks = 1
  tap n
  tap a
  tap b
  tap c
  after 2: n.a = 101, n.b = 20, n.ticks = 11, n.shared = 1, won.note.x = 1, lost.note.x = 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="n">
      <variables>
        <variable name="a">0</variable>
        <variable name="b">0</variable>
        <variable name="c">0</variable>
        <variable name="ticks">0</variable>
        <variable name="shared">0</variable>
      </variables>
    </object>
  </objects>
  <states>
    <keys name="base">
      <input button="a"><inc variable="n.a" /></input>
      <input button="b"><inc variable="n.b" /></input>
    </keys>
    <conditions name="common">
      <condition object="n" variable="c"><equal>1</equal><inc variable="n.shared" /><inc variable="n.c" /></condition>
    </conditions>
    <state name="won">
      <objects>
        <object name="note">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>1</x></velocity>
        </object>
      </objects>
      <inputs keys="base">
        <input button="b"><inc variable="n.b">10</inc></input>
        <input button="c"><inc variable="n.c" /></input>
        <input button="n"><push state="lost" /></input>
      </inputs>
      <conditions><condition set="common" /></conditions>
      <timers><timer name="tick"><every>0.1</every><inc variable="n.ticks" /></timer></timers>
    </state>
    <state name="lost" from="won">
      <objects><object name="note"><velocity><x>5</x></velocity></object></objects>
      <inputs><input button="a"><inc variable="n.a">100</inc></input></inputs>
      <timers><timer name="tick"><every>0.1</every><inc variable="n.ticks">10</inc></timer></timers>
    </state>
  </states>
</game>
