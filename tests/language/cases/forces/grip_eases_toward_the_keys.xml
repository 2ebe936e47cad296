<!--
  press right
  # gravity exempts y, and a wheel loses only sideways speed
  after 1: skater.vx = 2, faller.velocity = 2 5, car.velocity ~ 3 -2
  after 6: skater.vx = 3.9375
  after 7: skater.vx = 4  # 3.96875 is within 0.05
  release right
  after 8: skater.vx = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="skater">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <grip>0.5</grip>
          <actions><action name="right"><move direction="right">4</move></action></actions>
        </object>
        <object name="faller">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>0</y></position>
          <velocity><x>4</x><y>4</y></velocity>
          <acceleration><y>1</y></acceleration>
          <grip>0.5</grip>
        </object>
        <object name="car">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <velocity><x>4</x><y>-2</y></velocity>
          <heading>0</heading>
          <grip>0.25</grip>
        </object>
      </objects>
      <inputs><input button="right"><trigger object="skater" action="right" /></input></inputs>
    </state>
  </states>
</game>
