<!--
  after 0: shots.1.in_play = false
  tap f
  tap f
  tap f
  tap b
  tap l
  after 1: gun.ammo = 7, shots.2.position = 54 90, shards.1.position = 54 103, shards.2.x = 55, shards.3.active = 0
  after 1: lamps.2.x = 21, lamps.3.active = 0  # 1.5 rounds to 2
  after 3: shots.1.active = 0, lamps.2.active = 0
  tap f
  tap d
  tap l
  after 4: gun.ammo = 6, shots.1.y = 90, lamps.1.active = 0, lamps.2.x = 21, lamps.2.lit = 2, lamps.3.lit = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="gun">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>100</y></position>
          <variables><variable name="ammo">9</variable></variables>
          <actions>
            <action name="f"><fire object="shots" /><dec variable="self.ammo" /></action>
            <action name="b"><release object="shards">2</release></action>
          </actions>
        </object>
        <group name="shots" class="projectile">
          <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><y>-10</y></velocity>
          <timers><timer><after>0.3</after><die /></timer></timers>
          <member />
          <member />
        </group>
        <group name="shards">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
          <member><velocity><x>1</x></velocity></member>
          <member><velocity><x>2</x></velocity></member>
          <member><velocity><x>3</x></velocity></member>
        </group>
        <group name="lamps">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>150</y></position>
          <velocity><x>1</x></velocity>
          <active>false</active>
          <variables><variable name="lit">0</variable></variables>
          <timers>
            <timer><after>0</after><inc variable="self.lit" /></timer>
            <timer><after>0.2</after><die /></timer>
          </timers>
          <member><position><x>0</x></position></member>
          <member><position><x>20</x></position></member>
          <member><position><x>40</x></position></member>
        </group>
      </objects>
      <inputs>
        <input button="l"><reveal object="lamps">1.5</reveal></input>
        <input button="d"><despawn object="lamps.1" /></input>
        <input button="f"><trigger object="gun" action="f" /></input>
        <input button="b"><trigger object="gun" action="b" /></input>
      </inputs>
    </state>
  </states>
</game>
