<!--
  after 0: bomb.life = 3
  after 4: bomb.life = 3
  after 5: bomb.life = 2  # 20 frames are left
  tap a
  after 6: bomb.life = 2  # writing to it does not move the timer
  after 24: bomb.life = 1, bomb.seen = 9
  after 25: bomb.life = 0, bomb.seen = 0
  tap r
  after 26: bomb.life = 3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bomb">
          <variables><variable name="seen">9</variable></variables>
          <timers><timer name="life"><after>2.5</after><set variable="self.seen">self.life</set></timer></timers>
        </object>
      </objects>
      <inputs>
        <input button="a"><set variable="bomb.life">50</set></input>
        <input button="r"><reset object="bomb" /></input>
      </inputs>
    </state>
  </states>
</game>
