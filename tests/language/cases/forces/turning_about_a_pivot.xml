<!--
  after 0: arm.position ~ 99 95
  press a
  after 1: arm.position ~ 95 99
  after 2: arm.position ~ 91 95
  release a
  tap r
  after 3: arm.position ~ 99 95, arm.heading = 90
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="arm">
          <sprite><bitmap><row>***</row><row>***</row><row>***</row><row>***</row><scale>2</scale></bitmap></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>90</heading>
          <pivot><x>3</x><y>8</y></pivot>
          <actions>
            <action name="a"><turn direction="clockwise">90</turn></action>
            <action name="r"><reset /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="a"><trigger object="arm" action="a" /></input>
        <input button="r"><trigger object="arm" action="r" /></input>
      </inputs>
    </state>
  </states>
</game>
