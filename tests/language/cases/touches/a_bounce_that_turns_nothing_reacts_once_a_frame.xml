<!--
  after 1: ball.n = 1  # the ball is still, so it is not closing and does not bounce
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bat">
          <sprite><bitmap><row>*</row><scale>20</scale></bitmap></sprite>
          <position><x>50</x><y>50</y></position>
          <velocity><x>8</x></velocity>
          <collisions>
            <type>pixel</type>
          </collisions>
        </object>
        <object name="ball">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><x>71</x><y>60</y></position>
          <variables><variable name="n">0</variable></variables>
          <collisions>
            <collision><bounce /><inc variable="self.n" /></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
