<!--
  after 1: walker.y = 90
  after 2: walker.position = 106 88  # the step is 2 high, and by now they overlap by 3
  after 7: riser.y = 84  # 7 + 6 + ... + 1, through the floor
  after 15: riser.y = 90, riser.vy = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="riser">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>112</y></position>
          <velocity><y>-8</y></velocity>
          <acceleration><y>1</y></acceleration>
          <collisions><collision class="floor"><land /></collision></collisions>
        </object>
        <object name="walker">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>90</y></position>
          <velocity><x>3</x></velocity>
          <acceleration><y>1</y></acceleration>
          <collisions><collision class="floor"><land /></collision></collisions>
        </object>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>2</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
        <object name="step" class="floor">
          <sprite><rectangle><width>50</width><height>2</height></rectangle></sprite>
          <position><x>111</x><y>98</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
