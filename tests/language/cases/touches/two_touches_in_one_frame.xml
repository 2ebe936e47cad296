<!--
  after 1: ball.order = 21, ball.vx = 40  # in the order of time
  after 1: ball.x ~ 40  # 10 right, 10 left, and the other 20 into the wall, since a pair reacts once a frame
  after 1: near.active = 0, far.active = 1, bullet.x ~ 20
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>0</y></position>
          <velocity><x>40</x></velocity>
          <variables><variable name="order">0</variable></variables>
          <collisions>
            <collision class="wall"><bounce /></collision>
            <collision object="left"><set variable="self.order">self.order * 10 + 1</set></collision>
            <collision object="right"><set variable="self.order">self.order * 10 + 2</set></collision>
          </collisions>
        </object>
        <object name="left" class="wall">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>0</y></position>
          <collisions />
        </object>
        <object name="right" class="wall">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>40</x><y>0</y></position>
          <collisions />
        </object>
        <object name="bullet">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <velocity><x>100</x></velocity>
          <collisions><collision class="target"><die /></collision></collisions>
        </object>
        <object name="far" class="target">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>100</y></position>
          <collisions><collision><die /></collision></collisions>
        </object>
        <object name="near" class="target">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>30</x><y>100</y></position>
          <collisions><collision><die /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
