<!--
  after 30: plain.rings = 0
  tap r
  tap d
  after 40: state = main
  tap p
  after 340: state = paused
  tap p
  # From here on, the count is 300 frames behind.
  after 350: dazed.look = dazed
  tap c
  after 399: plain.rings = 0
  after 400: plain.rings = 1, again.rings = 0
  after 429: again.rings = 0
  after 430: again.rings = 1
  after 449: dazed.rings = 0  # its timer counted 30 frames, none while dazed, and then starts over
  after 450: dazed.rings = 1, dazed.ticks = 1
  after 499: plain.rings = 1
  after 500: plain.rings = 2
  after 579: dazed.ticks = 1
  after 580: dazed.ticks = 2  # no change of look disturbs its other timer
  after 599: slow.rings = 0
  after 600: slow.rings = 1
  after 1000: slow.rings = 1, plain.rings = 7
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="plain">
          <variables><variable name="rings">0</variable></variables>
          <timers><timer><every>10</every><inc variable="self.rings" /></timer></timers>
        </object>
        <object name="again">
          <variables><variable name="rings">0</variable></variables>
          <timers><timer><every>10</every><inc variable="self.rings" /></timer></timers>
        </object>
        <object name="slow">
          <variables><variable name="rings">0</variable></variables>
          <timers><timer><after>30</after><inc variable="self.rings" /></timer></timers>
        </object>
        <object name="dazed">
          <sprite name="calm"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="dazed"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="rings">0</variable><variable name="ticks">0</variable></variables>
          <timers>
            <timer sprite="calm"><after>10</after><inc variable="self.rings" /></timer>
            <timer><every>14</every><inc variable="self.ticks" /></timer>
          </timers>
        </object>
      </objects>
      <inputs>
        <input button="r"><reset object="again" /></input>
        <input button="d"><become object="dazed" sprite="dazed" /></input>
        <input button="c"><become object="dazed" sprite="calm" /></input>
        <input button="p"><push state="paused" /></input>
      </inputs>
    </state>
    <state name="paused">
      <inputs><input button="p"><pop /></input></inputs>
    </state>
  </states>
</game>
