<!--
  after 1: cues = loop theme
  tap n
  after 2: cues = none
  tap n
  after 3: cues = stop theme; play jingle
  tap n
  tap b
  after 4: cues = none  # not when it is uncovered
  tap b
  after 5: cues = loop theme
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds>
    <sound name="theme"><loop /><note pitch="A2">1</note></sound>
    <sound name="jingle"><note pitch="A5">1</note></sound>
  </sounds>
  <states>
    <state name="title"><music sound="theme" /><inputs><input button="n"><push state="play" /></input></inputs></state>
    <state name="play"><music sound="theme" /><inputs><input button="n"><push state="won" /></input></inputs></state>
    <state name="won">
      <music sound="jingle" />
      <inputs><input button="n"><push state="quiet" /></input><input button="b"><pop /></input></inputs>
    </state>
    <state name="quiet"><inputs><input button="b"><pop /></input></inputs></state>
  </states>
</game>
