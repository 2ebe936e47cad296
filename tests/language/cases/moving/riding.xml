<!--
  after 2: frog.x = 26, frog.vx = 0, swimmer.position = 16 102  # the loan adds to its own velocity
  after 4: frog.x = 26  # and lasts one frame
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>20</y></position>
          <collisions><collision class="log"><ride /></collision></collisions>
        </object>
        <object name="log" class="log">
          <sprite><rectangle><width>40</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>20</y></position>
          <velocity><x>3</x></velocity>
          <collisions />
          <timers><timer><after>0.3</after><die /></timer></timers>
        </object>
        <object name="swimmer">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>100</y></position>
          <velocity><y>1</y></velocity>
          <collisions><collision class="raft"><ride /></collision></collisions>
        </object>
        <object name="raft" class="raft">
          <sprite><rectangle><width>40</width><height>40</height></rectangle></sprite>
          <position><x>10</x><y>95</y></position>
          <velocity><x>-2</x></velocity>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
