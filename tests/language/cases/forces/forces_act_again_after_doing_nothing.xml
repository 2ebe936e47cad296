<!--
  after 3: puck.x = 0, stone.y = 6, arm.heading = 0
  tap k
  tap s
  press a
  after 5: puck.x = 6, stone.y = 6  # 8 is halved before each move
  press h
  after 12: arm.heading ~ 60  # a stop does not let go of a swing
  release a
  after 13: arm.heading ~ 30  # its stroke takes two frames
  tap r
  after 16: arm.heading ~ 0, stone.y = 6  # the reset gives it back its weight
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="puck">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <drag>0.5</drag>
        </object>
        <object name="stone">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <acceleration><y>1</y></acceleration>
          <actions><action name="halt"><stop /></action></actions>
        </object>
        <object name="arm">
          <sprite><bitmap><row>*</row><row>*</row></bitmap></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>0</heading>
          <actions>
            <action name="lift"><swing direction="clockwise"><degrees>60</degrees><seconds>0.2</seconds></swing></action>
            <action name="halt"><stop /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="k"><set variable="puck.velocity.x">8</set></input>
        <input button="s"><trigger object="stone" action="halt" /></input>
        <input button="a"><trigger object="arm" action="lift" /></input>
        <input button="h"><trigger object="arm" action="halt" /></input>
        <input button="r"><reset object="stone" /></input>
      </inputs>
    </state>
  </states>
</game>
