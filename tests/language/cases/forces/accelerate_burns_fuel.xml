<!--
  press left
  press up
  after 1: a.velocity = -1 -2, a.gas = 1
  after 2: a.velocity = -1 -4, a.gas = 0  # up comes before left, and takes the last unit
  press down
  press right
  after 4: a.velocity = 7 -3, a.gas = 0
  release down
  release right
  after 6: a.velocity = 7 -3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <variables><variable name="gas">3</variable></variables>
          <actions>
            <action name="left"><accelerate direction="left" burn="gas">1</accelerate></action>
            <action name="up"><accelerate direction="up" burn="gas">2</accelerate></action>
            <action name="down"><accelerate direction="down">0.5</accelerate></action>
            <action name="right"><accelerate direction="right">4</accelerate></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="left"><trigger object="a" action="left" /></input>
        <input button="up"><trigger object="a" action="up" /></input>
        <input button="down"><trigger object="a" action="down" /></input>
        <input button="right"><trigger object="a" action="right" /></input>
      </inputs>
    </state>
  </states>
</game>
