<!--
  after 1: bird.look = fly, pixel 10 10 = #ff0000
  tap f
  after 2: pixel 10 10 = #0000ff  # becoming the same look does not restart it
  after 4: pixel 10 10 = #ff0000
  after 6: pixel 10 10 = #0000ff
  tap e
  tap x
  after 7: bird.look = egg, bird.width = 8, bird.position = 10 10
  tap f
  after 8: pixel 10 10 = #ff0000
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bird">
          <sprite name="up"><bitmap><row>*</row><color>color.red</color></bitmap></sprite>
          <sprite name="down"><bitmap><row>*</row><color>color.blue</color></bitmap></sprite>
          <sprite name="egg"><circle><radius>4</radius></circle></sprite>
          <animation name="fly"><interval>0.2</interval><frame sprite="up" /><frame sprite="down" /></animation>
          <position><x>10</x><y>10</y></position>
        </object>
      </objects>
      <inputs>
        <input button="f"><become sprite="fly" object="bird" /></input>
        <input button="e"><become sprite="egg" object="bird" from="fly" /></input>
        <input button="x"><become sprite="fly" object="bird" from="fly" /></input>
      </inputs>
    </state>
  </states>
</game>
