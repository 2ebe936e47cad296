<!--
  after 1: box.x = 80, box.vx = -160, ball.x = 80  # 120 there and 40 back
  after 1: dot.x ~ 128.5 within 0.01, dot.vx = 0  # pixels meet when one covers the centre of the wall's
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="box">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>160</x></velocity>
          <collisions><collision class="wall"><bounce /></collision></collisions>
        </object>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>0</x><y>50</y></position>
          <velocity><x>160</x></velocity>
          <collisions><collision class="wall"><bounce /></collision></collisions>
        </object>
        <object name="dot">
          <sprite><bitmap><row>**</row><row>**</row></bitmap></sprite>
          <position><x>8</x><y>100</y></position>
          <velocity><x>160</x></velocity>
          <collisions><type>pixel</type><collision class="wall"><stick /></collision></collisions>
        </object>
        <object name="wall" class="wall">
          <sprite><rectangle><width>1</width><height>200</height></rectangle></sprite>
          <position><x>130</x><y>0</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
