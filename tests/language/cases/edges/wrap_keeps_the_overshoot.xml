<!--
  after 2: east.x = 203, west.x = 197, north.y = 197
  after 3: east.x = -3, entering.x = -24
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="east">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>195</x><y>0</y></position>
          <velocity><x>4</x></velocity>
          <collisions><collision edge="all"><wrap /></collision></collisions>
        </object>
        <object name="west">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-7</x><y>20</y></position>
          <velocity><x>-3</x></velocity>
          <collisions><collision edge="all"><wrap /></collision></collisions>
        </object>
        <object name="north">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>-9</y></position>
          <velocity><y>-2</y></velocity>
          <collisions><collision edge="all"><wrap /></collision></collisions>
        </object>
        <object name="entering">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-30</x><y>50</y></position>
          <velocity><x>2</x></velocity>
          <collisions><collision edge="all"><wrap /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
