<!--
  after 1: bomb.height = 3, bomb.seen = 3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bomb">
          <variables><variable name="seen">0</variable></variables>
          <timers>
            <timer name="height"><after>3</after></timer>
            <timer><after>0</after><set variable="self.seen">self.height</set></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
