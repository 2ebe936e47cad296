<!--
  tap a
  tap b
  after 1: state = dying
  tap c
  after 2: state = title  # the base is no longer on the stack
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="title">
      <inputs><input button="a"><push state="play" /><turns><player /><player /></turns></input></inputs>
    </state>
    <state name="play">
      <inputs><input button="b"><pop state="dying" /></input></inputs>
    </state>
    <state name="dying">
      <inputs><input button="c"><pass /></input></inputs>
    </state>
  </states>
</game>
