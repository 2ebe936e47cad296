<!--
  after 1: n.fixed ~ 8.147  # the first draw, made at load
  after 3: n.fixed ~ 24.442, n.fresh ~ 5.5 within 0.5, m.roll != m.before
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables><variable name="fixed">0</variable><variable name="fresh">0</variable></variables>
          <timers>
            <timer><every>0.1</every><inc variable="self.fixed"><random><min>0</min><max>10</max></random></inc></timer>
            <timer><after>0.3</after><set variable="self.fresh"><random><min>5</min><max>6</max></random></set></timer>
          </timers>
        </object>
        <object name="m">
          <variables><variable name="roll">0</variable><variable name="before">0</variable></variables>
          <timers>
            <timer>
              <every>0.1</every>
              <copy variable="self.roll" into="self.before" />
              <set variable="self.roll"><random><min>0</min><max>1</max></random></set>
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
