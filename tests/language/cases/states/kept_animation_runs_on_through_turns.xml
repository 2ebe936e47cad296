<!--
  tap t
  after 2: pixel 10 10 = #0000ff
  tap p
  after 3: pixel 10 10 = #0000ff
  after 4: pixel 10 10 = #ff0000
  after 6: pixel 10 10 = #0000ff
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <keeps><keep object="flag" /></keeps>
  <states>
    <state name="main">
      <objects>
        <object name="flag">
          <sprite name="up"><bitmap><row>*</row><color>color.red</color></bitmap></sprite>
          <sprite name="down"><bitmap><row>*</row><color>color.blue</color></bitmap></sprite>
          <animation><interval>0.2</interval><frame sprite="up" /><frame sprite="down" /></animation>
          <position><x>10</x><y>10</y></position>
        </object>
      </objects>
      <inputs>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="p"><pass /></input>
      </inputs>
    </state>
  </states>
</game>
