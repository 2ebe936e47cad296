<!--
  after 2: n.rounds = 1
  after 4: n.rounds = 1
  after 5: n.rounds = 2  # 2 frames, then 3
  after 6: n.rounds = 2
  tap a
  after 9: n.rounds = 3  # the wait of 4 had begun
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables><variable name="wait">0.2</variable><variable name="rounds">0</variable></variables>
          <timers>
            <timer><every>self.wait</every><inc variable="self.rounds" /><inc variable="self.wait">0.1</inc></timer>
          </timers>
        </object>
      </objects>
      <inputs><input button="a"><set variable="n.wait">5</set></input></inputs>
    </state>
  </states>
</game>
