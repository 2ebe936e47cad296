<!--
  after 1: box.px = 25, box.py = 20, box.along = 0.25, box.depth = 0, box.ny = -1, slab.along = 0.5, slab.ny = 1
  after 1: sunk.position = 100 100, sunk.velocity = 0 0  # `stop` moves it out by the depth
  after 1: ball.px ~ 5, ball.py ~ 155, ball.depth ~ 5  # the centres are 5 apart
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="box">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>0</y></position>
          <velocity><y>20</y></velocity>
          <variables>
            <variable name="px">0</variable>
            <variable name="py">0</variable>
            <variable name="along">0</variable>
            <variable name="depth">0</variable>
            <variable name="ny">0</variable>
          </variables>
          <collisions>
            <collision class="slab">
              <set variable="self.px">touch.x</set>
              <set variable="self.py">touch.y</set>
              <set variable="self.along">touch.along</set>
              <set variable="self.depth">touch.depth</set>
              <set variable="self.ny">touch.normal.y</set>
            </collision>
          </collisions>
        </object>
        <object name="slab" class="slab">
          <sprite><rectangle><width>40</width><height>10</height></rectangle></sprite>
          <position><x>15</x><y>20</y></position>
          <variables><variable name="along">0</variable><variable name="ny">0</variable></variables>
          <collisions>
            <collision>
              <set variable="self.along">touch.along</set>
              <set variable="self.ny">touch.normal.y</set>
            </collision>
          </collisions>
        </object>
        <object name="sunk">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>103</y></position>
          <velocity><x>1</x></velocity>
          <collisions><collision class="floor"><stop /></collision></collisions>
        </object>
        <object name="floor" class="floor">
          <sprite><rectangle><width>50</width><height>20</height></rectangle></sprite>
          <position><x>80</x><y>110</y></position>
          <collisions />
        </object>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>0</x><y>150</y></position>
          <velocity><x>1</x></velocity>
          <variables>
            <variable name="px">0</variable>
            <variable name="py">0</variable>
            <variable name="depth">0</variable>
          </variables>
          <collisions>
            <collision class="ball">
              <set variable="self.px">touch.x</set>
              <set variable="self.py">touch.y</set>
              <set variable="self.depth">touch.depth</set>
            </collision>
          </collisions>
        </object>
        <object name="other" class="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>3</x><y>154</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
