<!--
  press right
  after 2: a.position = 104 102  # the other axis is left alone
  press left
  after 3: a.velocity = -1 1
  press up
  release right
  after 4: a.velocity = -3 -4
  release left
  release up
  after 5: a.velocity = 0 0, a.position = 100 99
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <velocity><y>1</y></velocity>
          <actions>
            <action name="left"><move direction="left">3</move></action>
            <action name="right"><move direction="right">2</move></action>
            <action name="up"><move direction="up">4</move></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="left"><trigger object="a" action="left" /></input>
        <input button="right"><trigger object="a" action="right" /></input>
        <input button="up"><trigger object="a" action="up" /></input>
      </inputs>
    </state>
  </states>
</game>
