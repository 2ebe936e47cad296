<!--
  # Both files are red on the left and blue on the right, and have a green stain at the top right.
  after 0: half.width = 10, pixel 9 0 = #0000ff, whole.width = 8, whole.height = 4, pixel 57 2 = #ff0000, pixel 50 0 = #00ff00
  after 0: photo.width = 8, pixel 100 0 = #ff0000, pixel 107 0 = #0000ff, pixel 107 3 = #00ff00
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="half">
          <sprite>
            <svg>
              <path>flag.svg</path>
              <x>4</x>
              <y>0</y>
              <width>4</width>
              <height>4</height>
              <scale>2.5</scale>
              <hide>stain</hide>
            </svg>
          </sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="whole">
          <sprite><svg><path>flag.svg</path><flip>horizontal</flip></svg></sprite>
          <position><x>50</x><y>0</y></position>
        </object>
        <object name="photo">
          <sprite><image><path>flag.png</path><flip>vertical</flip></image></sprite>
          <position><x>100</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
