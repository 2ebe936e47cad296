<!--
  after 1: right.count = 0, soft.y = 192
  after 2: left.x = -2, right.count = 1, soft.velocity = 1 -2, soft.y = 190  # the right edge begins a pixel early
  after 3: left.x = 1, left.vx = 3
  after 6: right.count = 5, still.count = 0, off.count = 0, inward.count = 4, inward.vx = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="left">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>4</x><y>50</y></position>
          <velocity><x>-3</x></velocity>
          <collisions><collision edge="left"><bounce /></collision></collisions>
        </object>
        <object name="soft">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>188</y></position>
          <velocity><x>1</x><y>4</y></velocity>
          <collisions><collision edge="vertical"><bounce>0.5</bounce></collision></collisions>
        </object>
        <object name="right">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>189</x><y>100</y></position>
          <velocity><x>0.5</x></velocity>
          <variables><variable name="count">0</variable></variables>
          <collisions><collision edge="horizontal"><inc variable="self.count" /></collision></collisions>
        </object>
        <object name="still">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-5</x><y>150</y></position>
          <variables><variable name="count">0</variable></variables>
          <collisions><collision edge="all"><inc variable="self.count" /></collision></collisions>
        </object>
        <object name="inward">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-8</x><y>20</y></position>
          <velocity><x>2</x></velocity>
          <variables><variable name="count">0</variable></variables>
          <collisions><collision edge="left"><bounce /><inc variable="self.count" /></collision></collisions>
        </object>
        <object name="off">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-8</x><y>20</y></position>
          <velocity><x>2</x></velocity>
          <variables><variable name="count">0</variable></variables>
          <collisions>
            <enabled>false</enabled>
            <collision edge="left"><inc variable="self.count" /></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
