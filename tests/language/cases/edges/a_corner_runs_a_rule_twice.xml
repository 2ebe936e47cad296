<!--
  after 1: ball.count = 2, ball.velocity = 2 3, ball.position = 1 2
  after 1: doomed.order = 12  # the bottom comes first, and the dead still meet their other edges
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-1</x><y>-1</y></position>
          <velocity><x>-2</x><y>-3</y></velocity>
          <variables><variable name="count">0</variable></variables>
          <collisions><collision edge="all"><bounce /><inc variable="self.count" /></collision></collisions>
        </object>
        <object name="doomed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>195</x><y>195</y></position>
          <velocity><x>1</x><y>1</y></velocity>
          <variables><variable name="order">0</variable></variables>
          <collisions>
            <collision edge="right"><set variable="self.order">self.order * 10 + 2</set></collision>
            <collision edge="bottom"><die /><set variable="self.order">self.order * 10 + 1</set></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
