<!--
  press right
  press up
  press b
  press d
  # the turn comes first, and the two thrusts add up
  after 1: ship.heading = 90, ship.velocity ~ 3 0, old.heading = 10
  release up
  press left
  press a
  after 2: ship.heading = 150, ship.velocity ~ 3 0, old.heading = 355  # out of fuel, and the velocity does not turn
  release right
  after 3: ship.heading = 120
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ship">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>-360</heading>
          <variables><variable name="gas">1</variable></variables>
          <actions>
            <action name="right"><turn direction="clockwise">90</turn></action>
            <action name="left"><turn direction="counterclockwise">30</turn></action>
            <action name="up"><thrust>2</thrust></action>
            <action name="b"><thrust burn="gas">1</thrust></action>
          </actions>
        </object>
        <object name="old">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
          <actions>
            <action name="d"><turn direction="right">10</turn></action>
            <action name="a"><turn direction="left">25</turn></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="right"><trigger object="ship" action="right" /></input>
        <input button="left"><trigger object="ship" action="left" /></input>
        <input button="up"><trigger object="ship" action="up" /></input>
        <input button="b"><trigger object="ship" action="b" /></input>
        <input button="d"><trigger object="old" action="d" /></input>
        <input button="a"><trigger object="old" action="a" /></input>
      </inputs>
    </state>
  </states>
</game>
