<!--
  after 1: ball.velocity = 0 0, ball.met = 2  # neither peg could hold it alone
  after 9: ball.position ~ 95 95, ball.met = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>95</x><y>95</y></position>
          <acceleration><y>0.5</y></acceleration>
          <friction>0.1</friction>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="peg"><bounce /><inc variable="self.met" /></collision></collisions>
        </object>
        <group name="pegs" class="peg">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><y>103</y></position>
          <collisions />
          <member><position><x>89</x></position></member>
          <member><position><x>101</x></position></member>
        </group>
      </objects>
    </state>
  </states>
</game>
