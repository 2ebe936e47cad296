<!--
  tap space
  after 1: hero.leaps = 0, hero.y = 90  # not grounded until it has landed once
  tap space
  after 2: hero.vy = -3, hero.y = 87, hero.leaps = 1  # −√(2 × 1 × 8), plus gravity
  press right
  tap space
  after 5: hero.position = 50 84, hero.leaps = 1  # the peak falls short of 8, and keys do not steer a leap
  after 9: hero.y = 90, hero.velocity = 2 0  # landing takes up the held key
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
          <variables><variable name="leaps">0</variable></variables>
          <actions>
            <action name="space"><leap>8</leap><inc variable="self.leaps" /></action>
            <action name="right"><move direction="right">2</move></action>
          </actions>
          <collisions><collision class="floor"><land /></collision></collisions>
        </object>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
      </objects>
      <inputs>
        <input button="space"><trigger object="hero" action="space" /></input>
        <input button="right"><trigger object="hero" action="right" /></input>
      </inputs>
    </state>
  </states>
</game>
