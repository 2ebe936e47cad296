<!--
  after 2: block.1.x = 190, block.1.met = 0  # members overlap, but are never paired
  # a step back, one drop, and the move
  after 3: block.1.position = 182 12, block.2.position = 182 17, inner.position = 100 12, block.2.vx = -4
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="block">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><y>0</y></position>
          <velocity><x>4</x></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions>
            <lockstep>true</lockstep>
            <collision edge="horizontal"><bounce /><move direction="down">12</move></collision>
            <collision><inc variable="self.met" /></collision>
          </collisions>
          <member><position><x>182</x></position></member>
          <member><position><x>182</x><y>5</y></position></member>
          <member name="inner"><position><x>100</x></position></member>
        </group>
      </objects>
    </state>
  </states>
</game>
