<!--
  # to share a boundary is not enough
  after 1: safe.active = 1, beside.active = 0, sheltered.active = 1, exposed.active = 0
  after 1: partner.active = 0  # the other of the two does not count
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="water" class="water">
          <sprite><rectangle><width>200</width><height>50</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions />
        </object>
        <group name="logs" class="log">
          <sprite><rectangle><width>20</width><height>10</height></rectangle></sprite>
          <position><y>0</y></position>
          <collisions />
          <member><position><x>0</x></position></member>
          <member><position><x>60</x></position></member>
        </group>
        <object name="safe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>5</x><y>0</y></position>
          <velocity><y>1</y></velocity>
          <collisions><collision class="water" unless="log"><die /></collision></collisions>
        </object>
        <object name="beside">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <velocity><y>1</y></velocity>
          <collisions><collision class="water" unless="log"><die /></collision></collisions>
        </object>
        <object name="partner">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>65</x><y>0</y></position>
          <velocity><y>1</y></velocity>
          <collisions><collision class="log" unless="log"><die /></collision></collisions>
        </object>
        <object name="sheltered">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>5</x><y>-5</y></position>
          <velocity><y>1</y></velocity>
          <collisions><collision edge="top" unless="log"><die /></collision></collisions>
        </object>
        <object name="exposed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>-5</y></position>
          <velocity><y>1</y></velocity>
          <collisions><collision edge="top" unless="log"><die /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
