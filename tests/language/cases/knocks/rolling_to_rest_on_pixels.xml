<!--
  # It starts below the settling speed of 2, and each frame rubs off 0.1 × 0.5.
  after 10: ball.vx ~ 1 within 0.1
  # It rests below 0.2, having gone (1.5² − 0.2²) / (2 × 0.05).
  after 40: ball.velocity = 0 0, ball.x ~ 42 within 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>20</x><y>90</y></position>
          <velocity><x>1.5</x></velocity>
          <acceleration><y>0.5</y></acceleration>
          <friction>0.1</friction>
          <collisions><collision object="floor"><bounce /></collision></collisions>
        </object>
        <object name="floor">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>190</x><y>0</y></to><thickness>4</thickness></line></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions><type>pixel</type></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
