<!--
  after 1: box.velocity = -20 20, box.position = 0 20  # corner to corner, the x axis wins
  # the centre is 4 left of the corner and 3 above it
  after 1: ball.nx ~ -0.8, ball.ny ~ -0.6, ball.velocity ~ -5.6 -19.2
  after 1: miss.active = 1  # its box crosses the corner, but its centre passes 5.66 away
  after 1: wedge.velocity = 20 -20, wedge.position = 20 170  # both walls of an inner corner at once
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="box">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>20</x><y>20</y></velocity>
          <collisions><collision class="block"><bounce /></collision></collisions>
        </object>
        <object name="first" class="block">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>20</y></position>
          <collisions />
        </object>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>82</x><y>92</y></position>
          <velocity><x>20</x></velocity>
          <variables><variable name="nx">0</variable><variable name="ny">0</variable></variables>
          <collisions>
            <collision class="block">
              <set variable="self.nx">touch.normal.x</set>
              <set variable="self.ny">touch.normal.y</set>
              <bounce />
            </collision>
          </collisions>
        </object>
        <object name="second" class="block">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>101</x><y>100</y></position>
          <collisions />
        </object>
        <object name="miss">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>136</x><y>146</y></position>
          <velocity><x>10</x><y>-10</y></velocity>
          <collisions><collision class="block"><die /></collision></collisions>
        </object>
        <object name="third" class="block">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>150</y></position>
          <collisions />
        </object>
        <object name="wedge">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>170</y></position>
          <velocity><x>-20</x><y>20</y></velocity>
          <collisions><collision class="block"><bounce /></collision></collisions>
        </object>
        <object name="wall" class="block">
          <sprite><rectangle><width>10</width><height>50</height></rectangle></sprite>
          <position><x>0</x><y>150</y></position>
          <collisions />
        </object>
        <object name="floor" class="block">
          <sprite><rectangle><width>50</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>190</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
