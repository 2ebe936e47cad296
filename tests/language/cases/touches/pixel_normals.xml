<!--
  after 1: ball.velocity ~ 20 0 within 2  # a slope of 45 degrees turns a fall sideways; 2 allows the normal 3 degrees
  after 1: marble.velocity ~ 6 -20 within 0.01
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="slope" class="slope">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>60</x><y>60</y></to><thickness>3</thickness></line></sprite>
          <position><x>20</x><y>50</y></position>
          <collisions><type>pixel</type></collisions>
        </object>
        <object name="ball">
          <sprite><circle><radius>4</radius></circle></sprite>
          <position><x>48</x><y>60</y></position>
          <velocity><y>20</y></velocity>
          <collisions><collision class="slope"><bounce /></collision></collisions>
        </object>
        <object name="shelf" class="slope">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>60</x><y>0</y></to><thickness>2</thickness></line></sprite>
          <position><x>120</x><y>100</y></position>
          <collisions><type>pixel</type></collisions>
        </object>
        <object name="marble">
          <sprite><circle><radius>4</radius></circle></sprite>
          <position><x>140</x><y>80</y></position>
          <velocity><x>6</x><y>20</y></velocity>
          <collisions><collision class="slope"><bounce /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
