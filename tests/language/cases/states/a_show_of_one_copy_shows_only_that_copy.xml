<!--
  tap a
  after 1: dart.1.in_play = true, dart.2.in_play = false, dart.3.in_play = true
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit><object name="dart"><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite></object></kit>
  <states>
    <state name="main">
      <inputs>
        <input button="a"><spawn object="dart" /><spawn object="dart" /><spawn object="dart" /><push state="paused" /></input>
      </inputs>
    </state>
    <state name="paused"><shows><show object="dart.1" /><show object="dart.3" /></shows></state>
  </states>
</game>
