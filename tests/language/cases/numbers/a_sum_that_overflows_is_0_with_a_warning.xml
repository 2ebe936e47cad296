<!--
  after 1: n.up = 0, n.down = 0, warnings = 2  # 6e38 is past the largest 32-bit number
  after 1: n.small = 5  # an amount that is read in play is added and taken as any other
  after 2: n.small = 8, warnings = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="up">3e38</variable>
            <variable name="down">-3e38</variable>
            <variable name="small">2</variable>
            <variable name="huge">3e38</variable>
            <variable name="step">1</variable>
          </variables>
          <timers>
            <timer>
              <every>0.1</every>
              <inc variable="self.up">3e38</inc>
              <dec variable="self.down">self.huge</dec>
              <inc variable="self.small">self.step * 4</inc>
              <dec variable="self.small">self.step</dec>
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
