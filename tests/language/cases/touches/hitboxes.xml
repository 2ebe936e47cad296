<!--
  after 1: slim.x = 20, round.x ~ 24, edged.x = 0  # edges use the picture's box
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="slim">
          <sprite><rectangle><width>20</width><height>20</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>40</x></velocity>
          <collisions>
            <hitbox>
              <rectangle><width>4</width><height>4</height></rectangle>
              <position><x>6</x><y>8</y></position>
            </hitbox>
            <collision class="wall"><stick /></collision>
          </collisions>
        </object>
        <object name="round">
          <sprite><rectangle><width>20</width><height>20</height></rectangle></sprite>
          <position><x>0</x><y>50</y></position>
          <velocity><x>40</x></velocity>
          <collisions>
            <hitbox><circle><radius>3</radius></circle></hitbox>
            <collision class="wall"><stick /></collision>
          </collisions>
        </object>
        <object name="wall" class="wall">
          <sprite><rectangle><width>10</width><height>100</height></rectangle></sprite>
          <position><x>30</x><y>0</y></position>
          <collisions />
        </object>
        <object name="edged">
          <sprite><rectangle><width>20</width><height>20</height></rectangle></sprite>
          <position><x>2</x><y>150</y></position>
          <velocity><x>-4</x></velocity>
          <collisions>
            <hitbox><circle><radius>3</radius></circle><position><x>7</x><y>7</y></position></hitbox>
            <collision edge="left"><stick /></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
