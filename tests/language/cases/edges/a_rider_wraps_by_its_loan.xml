<!--
  after 2: frog.x = 202
  after 3: frog.x = -8  # the velocity lent last frame still counts at the edges
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log" class="log">
          <sprite><rectangle><width>40</width><height>10</height></rectangle></sprite>
          <position><x>190</x><y>0</y></position>
          <velocity><x>5</x></velocity>
          <collisions />
        </object>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>192</x><y>0</y></position>
          <collisions>
            <collision class="log"><ride /></collision>
            <collision edge="right"><wrap /></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
