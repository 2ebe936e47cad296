<!--
  after 1: crate.vy = -1, crate.y = 89  # closing at 2, below 4 × 1, it settles to the lift's speed
  after 3: parcel.velocity = 1.5 0  # friction drags it along by 0.5 a frame, and it never rests on what moves
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="lift" class="floor">
          <sprite><rectangle><width>50</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <velocity><y>-1</y></velocity>
          <collisions />
        </object>
        <object name="crate">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>90</y></position>
          <acceleration><y>1</y></acceleration>
          <mass>1</mass>
          <collisions><collision class="floor"><knock /></collision></collisions>
        </object>
        <object name="belt" class="floor">
          <sprite><rectangle><width>50</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <velocity><x>4</x></velocity>
          <collisions />
        </object>
        <object name="parcel">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>110</x><y>90</y></position>
          <acceleration><y>1</y></acceleration>
          <mass>1</mass>
          <friction>0.5</friction>
          <collisions><collision class="floor"><knock /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
