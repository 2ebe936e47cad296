<!--
  after 1: jumper.y = 110, beetle.vy = -6, beetle.through = 1, beetle.direct = 0, beetle.wrong = 0, beetle.along = 0.5
  after 1: older.vy = -6, older.felt = 1, older.top = 0  # with no `through=` at all, the plain rules take it
  after 1: hovering.vy = 0, fixed.vy = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="jumper" class="jumper">
          <sprite><rectangle><width>30</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>112</y></position>
          <velocity><y>-4</y></velocity>
          <collisions><collision class="plank" side="top"><knock>0.5</knock><stick /></collision></collisions>
        </object>
        <object name="plank" class="plank">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
        <object name="beetle">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>90</y></position>
          <mass>1</mass>
          <variables>
            <variable name="through">0</variable>
            <variable name="direct">0</variable>
            <variable name="wrong">0</variable>
            <variable name="along">0</variable>
          </variables>
          <collisions>
            <collision class="jumper" through="plank" side="bottom">
              <inc variable="self.through" />
              <set variable="self.along">touch.along</set>
            </collision>
            <collision class="jumper"><inc variable="self.direct" /></collision>
            <collision class="jumper" through="roof"><inc variable="self.wrong" /></collision>
          </collisions>
        </object>
        <object name="older">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>65</x><y>89.5</y></position>
          <mass>1</mass>
          <variables><variable name="felt">0</variable><variable name="top">0</variable></variables>
          <collisions>
            <collision class="jumper" side="bottom"><inc variable="self.felt" /></collision>
            <collision class="jumper" side="top"><inc variable="self.top" /></collision>
          </collisions>
        </object>
        <object name="hovering">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>80</x><y>88</y></position>
          <mass>1</mass>
          <collisions />
        </object>
        <object name="fixed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>95</x><y>90</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
