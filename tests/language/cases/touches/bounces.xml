<!--
  after 1: soft.velocity = 2 -4, soft.y = 88, bumped.vy = -16, leaving.vy = -1
  after 1: settling.vy = 0, hopping.vy = -4  # closing at less than four times its gravity, it settles
  after 1: ball.velocity ~ -2.8 -9.6, peg.position = 13 6  # the normal is (−0.8, −0.6), and it closes at 8
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
        <object name="soft">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>86</y></position>
          <velocity><x>2</x><y>8</y></velocity>
          <collisions><collision class="floor"><bounce>0.5</bounce></collision></collisions>
        </object>
        <object name="bumped">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>30</x><y>86</y></position>
          <velocity><y>8</y></velocity>
          <collisions><collision class="floor"><bounce>2</bounce></collision></collisions>
        </object>
        <object name="settling">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>90</y></position>
          <velocity><y>2</y></velocity>
          <acceleration><y>1</y></acceleration>
          <collisions><collision class="floor"><bounce /></collision></collisions>
        </object>
        <object name="hopping">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>90</x><y>90</y></position>
          <velocity><y>3</y></velocity>
          <acceleration><y>1</y></acceleration>
          <collisions><collision class="floor"><bounce /></collision></collisions>
        </object>
        <object name="leaving">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>120</x><y>95</y></position>
          <velocity><y>-1</y></velocity>
          <collisions><collision class="floor"><bounce /></collision></collisions>
        </object>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>10</x></velocity>
          <collisions><collision class="peg"><bounce /></collision></collisions>
        </object>
        <object name="peg" class="peg">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>13</x><y>6</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
