<!--
  after 1: hen.position = 10 10
  tap right
  after 2: hen.x = 13, hen.heading = 90
  tap down
  after 7: hen.position = 28 10  # the wish waits
  after 8: hen.position = 30 11, hen.heading = 180  # 2 to the corner and 1 beyond it
  after 15: hen.position = 30 30, hen.velocity = 0 0
  tap up
  after 17: hen.y = 24
  tap down
  after 18: hen.y = 27  # it turns back at once
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>#####</row>
          <row>#H__#</row>
          <row>#_#_#</row>
          <row>#___#</row>
          <row>#####</row>
          <group name="walls" class="wall" char="#">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <object name="hen" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <heading>0</heading>
            <maze map="yard"><wall class="wall" /></maze>
            <actions>
              <action name="right"><go direction="right">3</go></action>
              <action name="down"><go direction="down">3</go></action>
              <action name="up"><go direction="up">3</go></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="right"><trigger object="hen" action="right" /></input>
        <input button="down"><trigger object="hen" action="down" /></input>
        <input button="up"><trigger object="hen" action="up" /></input>
      </inputs>
    </state>
  </states>
</game>
