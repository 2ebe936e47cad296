<!--
  after 1: mower.vx = 3  # 8 less a quarter, halved
  after 1: skater.vx = 7  # the last surface alone counts, from its left edge
  after 1: outside.vx = 4, ball.vx = 8  # the right edge is not included, and without a grip surfaces mean nothing
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="grass">
          <sprite><rectangle><width>100</width><height>100</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <surface><drag>0.5</drag><grip>0.25</grip></surface>
        </object>
        <object name="ice">
          <sprite><rectangle><width>50</width><height>100</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <drawn>false</drawn>
          <surface><grip>0.125</grip></surface>
        </object>
        <object name="mower">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>8</x></velocity>
          <grip>0.5</grip>
        </object>
        <object name="skater">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>45</x><y>20</y></position>
          <velocity><x>8</x></velocity>
          <grip>0.5</grip>
        </object>
        <object name="outside">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>95</x><y>40</y></position>
          <velocity><x>8</x></velocity>
          <grip>0.5</grip>
        </object>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>60</y></position>
          <velocity><x>8</x></velocity>
        </object>
      </objects>
    </state>
  </states>
</game>
