<!--
  press a
  press b
  # The ball is 30 from the pivot, where the bat moves at 30 × π/2 = 47. They meet at 33 degrees, and the
  # ball leaves at twice that speed. The allowance is five degrees, for a normal read from a few pixels.
  after 1: ball.velocity ~ 78 51 within 8, bat.heading ~ 90, missed.velocity = 0 0, hand.heading = 90
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bat" class="bat">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>0</x><y>40</y></to><thickness>3</thickness></line></sprite>
          <position><x>50</x><y>100</y></position>
          <heading>0</heading>
          <pivot><x>0</x><y>40</y></pivot>
          <collisions><type>pixel</type></collisions>
          <actions>
            <action name="a"><swing direction="clockwise"><degrees>90</degrees><seconds>0.1</seconds></swing></action>
          </actions>
        </object>
        <object name="ball">
          <sprite><circle><radius>3</radius></circle></sprite>
          <position><x>68</x><y>76</y></position>
          <mass>1</mass>
          <collisions><collision class="bat"><knock /></collision></collisions>
        </object>
        <object name="hand" class="bat">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>0</x><y>40</y></to><thickness>3</thickness></line></sprite>
          <position><x>120</x><y>180</y></position>
          <heading>0</heading>
          <pivot><x>0</x><y>40</y></pivot>
          <collisions><type>pixel</type></collisions>
          <actions><action name="b"><turn direction="clockwise">90</turn></action></actions>
        </object>
        <object name="missed">
          <sprite><circle><radius>3</radius></circle></sprite>
          <position><x>138</x><y>156</y></position>
          <mass>1</mass>
          <collisions><collision class="bat"><knock /></collision></collisions>
        </object>
      </objects>
      <inputs>
        <input button="a"><trigger object="bat" action="a" /></input>
        <input button="b"><trigger object="hand" action="b" /></input>
      </inputs>
    </state>
  </states>
</game>
