<!--
  after 3: slider.met = 0, roller.met = 0, leaver.met = 0, presser.met = 1, presser.y = 90
  after 3: sleeper.met = 0, wader.met = 3  # an overlap reacts every frame, if one of them has moved
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
        <object name="slider">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>90</y></position>
          <velocity><x>2</x></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="roller">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>30</x><y>90</y></position>
          <velocity><x>2</x></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="leaver">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>90</y></position>
          <velocity><y>-2</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="presser">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>90</x><y>90</y></position>
          <velocity><y>2</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><inc variable="self.met" /><stick /></collision></collisions>
        </object>
        <object name="sleeper">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>120</x><y>95</y></position>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="wader">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>95</y></position>
          <velocity><x>1</x></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><inc variable="self.met" /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
