<!--
  tap a
  after 1: dart.1 = present
  tap r
  after 2: dart.1 = present, dart.2 = absent
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit><object name="dart"><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite></object></kit>
  <states>
    <state name="main">
      <inputs>
        <input button="a"><spawn object="dart" /></input>
        <input button="r"><reset /><spawn object="dart" /></input>
      </inputs>
    </state>
  </states>
</game>
