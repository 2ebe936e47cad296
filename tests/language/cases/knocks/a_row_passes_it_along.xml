<!--
  after 1: balls.1.x ~ 2, balls.2.x ~ 12, balls.3.x ~ 22, balls.4.x ~ 38, balls.3.vx ~ 0, balls.4.vx ~ 8
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="balls">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><y>0</y></position>
          <mass>1</mass>
          <collisions><collision><knock /></collision></collisions>
          <member><position><x>0</x></position><velocity><x>8</x></velocity></member>
          <member><position><x>12</x></position></member>
          <member><position><x>22</x></position></member>
          <member><position><x>32</x></position></member>
        </group>
      </objects>
    </state>
  </states>
</game>
