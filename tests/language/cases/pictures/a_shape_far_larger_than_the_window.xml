<!--
  after 2: pixel 100 100 = #0000ff, bird.met = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="sky">
          <sprite><rectangle><width>100000</width><height>100000</height><color>color.blue</color></rectangle></sprite>
          <position><x>-50000</x><y>-50000</y></position>
          <collisions />
        </object>
        <object name="bird">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>1</x></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision><inc variable="self.met" /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
