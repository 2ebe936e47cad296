<!--
  after 0: samples ping = 33075, samples pong = 44100  # a sound is as long as its longest part
  tap a
  after 1: cues = play pong; play ping  # once each, in the order first asked
  after 2: cues = none
  tap b
  after 3: cues = stop ping
  tap c
  after 4: cues = stop ping; play ping
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables><variable name="beat">0.25</variable></variables>
  <sounds>
    <sound name="ping"><note pitch="A4">beat * 2</note><rest>beat</rest></sound>
    <sound name="pong" wave="sine">
      <part><note pitch="100">0.5</note></part>
      <part><note pitch="Bb2" to="C4">1</note></part>
    </sound>
  </sounds>
  <states>
    <state name="main">
      <inputs>
        <input button="a"><play sound="pong" /><play sound="ping" /><play sound="pong" /></input>
        <input button="b"><play sound="ping" /><silence sound="ping" /></input>
        <input button="c"><silence sound="ping" /><play sound="ping" /></input>
      </inputs>
    </state>
  </states>
</game>
