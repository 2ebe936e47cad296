<!--
  press h
  after 1: cues = loop hum
  tap p
  after 2: cues = stop hum
  tap p
  after 3: cues = loop hum  # the key is still down
  release h
  after 4: cues = stop hum
  after 6: cues = loop siren
  after 8: cues = none  # off and on again in one frame
  tap p
  after 9: cues = none  # a timer's loop survives a change of state
  tap r
  after 10: cues = stop siren
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds>
    <sound name="hum"><loop /><note pitch="A2">1</note></sound>
    <sound name="siren"><loop /><note pitch="A5">1</note></sound>
  </sounds>
  <states>
    <state name="main">
      <objects>
        <object name="alarm">
          <timers>
            <timer><after>0.5</after><play sound="siren" /></timer>
            <timer><after>0.7</after><silence sound="siren" /><play sound="siren" /></timer>
          </timers>
        </object>
      </objects>
      <inputs><input button="h"><play sound="hum" /></input><input button="p"><push state="pause" /></input></inputs>
    </state>
    <state name="pause"><inputs><input button="p"><pop /></input><input button="r"><reset /></input></inputs></state>
  </states>
</game>
