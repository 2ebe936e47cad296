<!--
  after 1: shot.position = 50 45
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="gun">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <timers><timer><after>0.1</after><fire object="shot" /></timer></timers>
        </object>
        <object name="shot">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>0</x><y>-5</y></velocity>
        </object>
      </objects>
    </state>
  </states>
</game>
