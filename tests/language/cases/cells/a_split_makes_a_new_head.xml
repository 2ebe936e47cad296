<!--
  tap g
  after 2: head.1.column = 5, body.3.column = 4, body.1.column = 2
  tap c
  after 3: body.2.look = lead, body.2.spirit = 7, body.1.look = plain, body.2.column = 3
  after 4: head.1.column = 6, body.2.column = 4, body.1.column = 3
  tap v
  after 6: body.2.column = 3, body.1.column = 4  # with no rule about each other, a chain doubles back
  steady 10
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="field">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>oooH____</row>
          <group name="worm">
            <chain object="worm" />
            <actions>
              <action name="start"><go direction="right">5</go></action>
              <action name="cut"><split /><despawn /></action>
              <action name="back"><reverse /></action>
            </actions>
            <group name="head" char="H">
              <sprite name="lead"><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <variables><variable name="spirit">7</variable></variables>
            </group>
            <group name="body" char="o">
              <sprite name="plain"><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <sprite name="lead"><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <variables><variable name="spirit">0</variable></variables>
            </group>
          </group>
        </map>
      </objects>
      <inputs>
        <input button="g"><trigger object="head" action="start" /></input>
        <input button="c"><trigger object="body.3" action="cut" /></input>
        <input button="v"><trigger object="body.2" action="back" /></input>
      </inputs>
    </state>
  </states>
</game>
