<!--
  after 1: jumper.n = 1  # neither has a mass, so nothing rebounds
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="plank">
          <sprite><bitmap><row>*</row><scale>20</scale></bitmap></sprite>
          <position><x>50</x><y>50</y></position>
          <collisions>
            <type>pixel</type>
          </collisions>
        </object>
        <object name="jumper">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><x>55</x><y>71</y></position>
          <velocity><x>0</x><y>-8</y></velocity>
          <variables><variable name="n">0</variable></variables>
          <collisions>
            <collision><knock /><inc variable="self.n" /></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
