<!--
  after 1: cat.velocity ~ 6 8, cat.heading ~ 143.130, shy.velocity = 0 0, lost.velocity = 1 0
  # 104 + (0.6, 0.8) × 4.8, and one frame's move
  after 1: gun.heading ~ 143.130, dart.velocity ~ 3 4, dart.position ~ 109.88 111.84
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="mouse">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>130</x><y>140</y></position>
        </object>
        <object name="ghost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
        </object>
        <object name="cat">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>0</heading>
          <timers><timer><after>0</after><chase object="mouse">10</chase></timer></timers>
        </object>
        <object name="shy">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <velocity><x>1</x></velocity>
          <timers><timer><after>0</after><chase object="mouse">10<near>50</near></chase></timer></timers>
        </object>
        <object name="lost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>1</x></velocity>
          <timers><timer><after>0</after><chase object="ghost">10</chase></timer></timers>
        </object>
        <object name="gun">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>0</heading>
          <timers><timer><after>0</after><aim object="mouse" /><fire object="dart" /></timer></timers>
        </object>
        <object name="dart" class="projectile">
          <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><y>-5</y></velocity>
        </object>
      </objects>
    </state>
  </states>
</game>
