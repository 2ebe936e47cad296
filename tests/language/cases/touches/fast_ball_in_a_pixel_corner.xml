<!--
  # The floor at 0.28 of the frame, and the wall of the same picture at 0.84.
  after 1: ball.velocity ~ -40 -16, ball.position ~ 82 77 within 1, ball.met = 2
  after 1: ghost.met = 1  # what does not bounce still reacts once a frame
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="ghost">
      <sprite><circle><radius>6</radius></circle></sprite>
      <position><x>55</x><y>84</y></position>
      <velocity><x>40</x><y>16</y></velocity>
      <variables><variable name="met">0</variable></variables>
      <collisions><collision object="room"><inc variable="self.met" /></collision></collisions>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="ghost" />
        <object name="ball" from="ghost">
          <collisions><collision object="room"><bounce /></collision></collisions>
        </object>
        <object name="room">
          <sprite>
            <line><from><x>0</x><y>100</y></from><to><x>100</x><y>100</y></to><thickness>4</thickness></line>
            <line><from><x>100</x><y>0</y></from><to><x>100</x><y>100</y></to><thickness>4</thickness></line>
          </sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><type>pixel</type></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
