<!--
  after 0: hero.look = idle
  press right
  after 1: hero.look = run
  release right
  after 2: hero.look = skid
  after 7: hero.look = idle  # 2 halves to below 0.05 in six frames
  tap space
  after 10: hero.look = up
  after 11: hero.look = down
  tap h
  after 20: hero.look = hurt  # another look suspends the poses
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="hero">
          <sprite name="hurt"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="idle"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="run"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="skid"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="up"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="down"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>90</y></position>
          <acceleration><y>1</y></acceleration>
          <grip>0.5</grip>
          <poses>
            <standing sprite="idle" />
            <walking sprite="run" />
            <skidding sprite="skid" />
            <rising sprite="up" />
            <falling sprite="down" />
          </poses>
          <actions>
            <action name="right"><move direction="right">4</move></action>
            <action name="space"><leap>8</leap></action>
            <action name="h"><become sprite="hurt" /></action>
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
        <input button="right"><trigger object="hero" action="right" /></input>
        <input button="space"><trigger object="hero" action="space" /></input>
        <input button="h"><trigger object="hero" action="h" /></input>
      </inputs>
    </state>
  </states>
</game>
