<!--
  after 1: robot.y = 90  # its climb waits until it is grounded
  press up
  after 2: hero.y = 86, robot.y = 86
  press right
  after 3: hero.position = 50 82  # keys do not move it sideways on the ladder
  after 4: hero.velocity = 2 -1, hero.position = 52 81  # the last 2, with gravity and the held key again
  after 9: hero.y = 80, robot.position = 50 80
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>90</y></position>
          <acceleration><y>1</y></acceleration>
          <actions>
            <action name="up"><climb direction="up" class="rope">4</climb></action>
            <action name="right"><move direction="right">2</move></action>
          </actions>
          <collisions><collision class="floor"><land /></collision></collisions>
        </object>
        <object name="robot">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>90</y></position>
          <acceleration><y>1</y></acceleration>
          <actions><action name="rise"><climb direction="up" class="rope">4</climb></action></actions>
          <timers><timer><after>0</after><trigger action="rise" /></timer></timers>
          <collisions><collision class="floor"><land /></collision></collisions>
        </object>
        <group name="floors" class="floor">
          <sprite><rectangle><width>200</width><height>2</height></rectangle></sprite>
          <position><x>0</x></position>
          <collisions />
          <member><position><y>100</y></position></member>
          <member><position><y>90</y></position></member>
        </group>
        <object name="rope" class="rope">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>90</y></position>
        </object>
      </objects>
      <inputs>
        <input button="up"><trigger object="hero" action="up" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
      </inputs>
    </state>
  </states>
</game>
