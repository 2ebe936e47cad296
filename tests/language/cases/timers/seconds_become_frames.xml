<!--
  after 1: n.zero = 1, n.small = 1
  after 7: n.eighth = 0
  after 8: n.eighth = 1  # 7.5 frames round to 8
  after 15: n.eighth = 1  # and no remainder is carried
  after 29: n.half = 0, n.eighth = 3
  after 30: n.half = 1
  after 70: n.half = 1, n.zero = 1, n.small = 70
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>60</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="zero">0</variable>
            <variable name="small">0</variable>
            <variable name="eighth">0</variable>
            <variable name="half">0</variable>
          </variables>
          <timers>
            <timer><after>0</after><inc variable="self.zero" /></timer>
            <timer><every>0.02</every><inc variable="self.small" /></timer>
            <timer><every>0.125</every><inc variable="self.eighth" /></timer>
            <timer><after>0.5</after><inc variable="self.half" /></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
