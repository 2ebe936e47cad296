<!--
  after 1: dart.1.position = 24 100, dart.1.velocity = 3 -4, dart.2.position = 48 103, dart.2.velocity = -5 0, dart.3.position ~ 114 108, dart.3.velocity ~ 5 0
  press right
  press down
  tap f
  # from 154, 103 by 3.5 on each axis, and one move
  after 2: dart.4.velocity ~ 3.536 3.536, dart.4.position ~ 161.036 110.036
  release right
  tap f
  after 3: dart.5.velocity = 0 5, dart.5.position = 155 116  # the key still down gives the facing
  press h
  press f
  after 4: dart.6.velocity = -5 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="dart">
      <sprite><rectangle><width>2</width><height>4</height></rectangle></sprite>
      <velocity><x>3</x><y>-4</y></velocity>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="plain">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>100</y></position>
          <timers><timer><after>0</after><fire object="dart" /></timer></timers>
        </object>
        <object name="facer">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>100</y></position>
          <facing>left</facing>
          <heading>0</heading>
          <timers><timer><after>0</after><fire object="dart" /></timer></timers>
        </object>
        <object name="header">
          <sprite><rectangle><width>10</width><height>20</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>90</heading>
          <timers><timer><after>0</after><fire object="dart" /></timer></timers>
        </object>
        <object name="walker">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>100</y></position>
          <facing>up</facing>
          <actions>
            <action name="right"><move direction="right">1</move></action>
            <action name="down"><move direction="down">1</move></action>
            <action name="f"><fire object="dart" /></action>
            <action name="h"><hop direction="left">10</hop></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="right"><trigger object="walker" action="right" /></input>
        <input button="down"><trigger object="walker" action="down" /></input>
        <input button="f"><trigger object="walker" action="f" /></input>
        <input button="h"><trigger object="walker" action="h" /></input>
      </inputs>
    </state>
  </states>
</game>
