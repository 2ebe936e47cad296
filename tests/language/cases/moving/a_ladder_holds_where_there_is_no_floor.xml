<!--
  after 1: hero.position = 52 90
  press up
  after 2: hero.position = 50 86  # centred on the ladder
  release up
  tap space
  after 4: hero.y = 86, hero.leaps = 0  # it hangs still, and cannot leap
  press up
  after 9: hero.y = 76  # at the top of both pieces
  release up
  press down
  after 11: hero.y = 84
  after 15: hero.y = 90
  tap space
  after 16: hero.leaps = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>52</x><y>90</y></position>
          <acceleration><y>1</y></acceleration>
          <variables><variable name="leaps">0</variable></variables>
          <actions>
            <action name="up"><climb direction="up" class="rope">4</climb></action>
            <action name="down"><climb direction="down" class="rope">4</climb></action>
            <action name="space"><leap>8</leap><inc variable="self.leaps" /></action>
          </actions>
          <collisions><collision class="floor"><land /></collision></collisions>
        </object>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
        <group name="ropes" class="rope">
          <sprite><rectangle><width>10</width><height>7</height></rectangle></sprite>
          <position><x>50</x></position>
          <member><position><y>93</y></position></member>
          <member><position><y>86</y></position></member>
        </group>
      </objects>
      <inputs>
        <input button="up"><trigger object="hero" action="up" /></input>
        <input button="down"><trigger object="hero" action="down" /></input>
        <input button="space"><trigger object="hero" action="space" /></input>
      </inputs>
    </state>
  </states>
</game>
