<!--
  tap s
  tap p
  after 1: spark.1.active = 0, puff.1 = absent
  tap s
  tap p
  after 2: n.sparks = 1, n.puffs = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="spark">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <most>1</most>
      <timers><timer><after>0</after><die /></timer></timers>
    </object>
    <object name="puff">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <most>1</most>
      <timers><timer><after>0</after><despawn /></timer></timers>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables><variable name="sparks">0</variable><variable name="puffs">0</variable></variables>
        </object>
      </objects>
      <inputs>
        <input button="s"><spawn object="spark" /><inc variable="n.sparks" /></input>
        <input button="p"><spawn object="puff" /><inc variable="n.puffs" /></input>
      </inputs>
    </state>
  </states>
</game>
