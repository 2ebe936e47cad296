<!--
  after 1: signs.1.light = 5, signs.1.rise = 3
  after 1: seen.light = 5, seen.rise = 0  # a torch has no altitude to rise by
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="lamps">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <group name="signs">
            <variables><variable name="light">1</variable><variable name="rise">1</variable></variables>
            <member><position><x>0</x><y>0</y></position></member>
          </group>
          <group name="torches"><member><position><x>20</x><y>0</y></position></member></group>
        </group>
        <object name="seen">
          <variables><variable name="light">lamps.light</variable><variable name="rise">1</variable></variables>
          <timers>
            <timer>
              <after>0</after>
              <set variable="lamps.light">self.light + 4</set>
              <set variable="lamps.rise">3</set>
              <copy variable="torches.light" into="self.light" />
              <copy variable="torches.rise" into="self.rise" />
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
