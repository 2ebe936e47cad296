<!--
  press l
  after 2: gun.x = 46
  release l
  tap f
  after 3: shot.1.velocity = 0 -5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="shot">
      <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
      <velocity><y>-5</y></velocity>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="gun">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>100</y></position>
          <facing>up</facing>
          <actions>
            <action name="left"><move direction="left">2</move></action>
            <action name="fire"><fire object="shot" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="l"><trigger object="gun" action="left" /></input>
        <input button="f"><trigger object="gun" action="fire" /></input>
      </inputs>
    </state>
  </states>
</game>
