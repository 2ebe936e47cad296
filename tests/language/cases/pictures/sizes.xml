<!--
  after 0: lines.width = 15, lines.height = 11, shape.width = 30, shape.height = 20, bitmap.width = 20, bitmap.height = 8
  after 0: pixel 35 10 = #ffffff, pixel 21 1 = #000000, pixel 60 0 = #000000, pixel 64 0 = #0000ff, pixel 68 0 = #102030
  after 0: pixel 100 0 = #000000, pixel 104 0 = #ffffff, pixel 105 55 = #800000, pixel 150 50 = #ffd700, gold.width = 3
  after 0: rod.width = 15, arrow.width = 10  # 2 × (5 + 2) + 1, and √(6² + 8²)
  after 0: pixel 58 54 = #ff0000, pixel 51 54 = #ffffff, pixel 54 51 = #000000  # the tip points right
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="lines">
          <sprite><line><from><x>0</x><y>8</y></from><to><x>12</x><y>0</y></to><thickness>3</thickness></line></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="shape">
          <sprite>
            <polygon>
              <point><x>0</x><y>20</y></point>
              <point><x>15</x><y>0</y></point>
              <point><x>29.5</x><y>20</y></point>
            </polygon>
          </sprite>
          <position><x>20</x><y>0</y></position>
        </object>
        <object name="bitmap">
          <sprite>
            <bitmap>
              <row>.*o*.</row>
              <row>*****</row>
              <scale>4</scale>
              <color>color.blue</color>
              <color char="o">#102030</color>
            </bitmap>
          </sprite>
          <position><x>60</x><y>0</y></position>
        </object>
        <object name="flipped">
          <sprite><bitmap><row>*.</row><row>..</row><scale>4</scale><flip>horizontal</flip></bitmap></sprite>
          <position><x>100</x><y>0</y></position>
        </object>
        <object name="rod">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>10</x><y>0</y></to><thickness>2</thickness></line></sprite>
          <position><x>0</x><y>50</y></position>
          <heading>0</heading>
        </object>
        <object name="arrow">
          <sprite>
            <bitmap>
              <row>.o.</row>
              <row>.*.</row>
              <row>.*.</row>
              <row>.*.</row>
              <scale>2</scale>
              <color char="o">color.red</color>
            </bitmap>
          </sprite>
          <position><x>50</x><y>50</y></position>
          <heading>90</heading>
        </object>
        <object name="glass">
          <sprite><rectangle><width>10</width><height>10</height><color>#ff000080</color></rectangle></sprite>
          <position><x>100</x><y>50</y></position>
        </object>
        <object name="gold">
          <sprite><rectangle><width>2.5</width><height>2.5</height><color>color.gold</color></rectangle></sprite>
          <position><x>150</x><y>50</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
