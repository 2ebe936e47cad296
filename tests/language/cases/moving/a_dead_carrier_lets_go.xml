<!--
  after 2: box.x = 9
  after 5: box.x = 9
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="porter">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <velocity><x>2</x></velocity>
          <collisions><collision class="box"><carry /></collision></collisions>
          <timers><timer><after>0.3</after><die /></timer></timers>
        </object>
        <object name="box" class="box">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>5</x><y>100</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
