<!--
  after 1: level.heading ~ 90, under.heading ~ 0, slant.heading ~ 225, astray.heading = 9, astray.shots = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="mouse">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
        </object>
        <object name="level">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>97</y></position>
          <heading>0</heading>
          <timers><timer><after>0</after><aim object="mouse"><lined>3</lined></aim></timer></timers>
        </object>
        <object name="under">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>102</x><y>150</y></position>
          <heading>9</heading>
          <timers><timer><after>0</after><aim object="mouse"><lined>3</lined></aim></timer></timers>
        </object>
        <object name="slant">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>52</y></position>
          <heading>0</heading>
          <timers><timer><after>0</after><aim object="mouse"><lined>3</lined></aim></timer></timers>
        </object>
        <object name="astray">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>80</y></position>
          <heading>9</heading>
          <variables><variable name="shots">0</variable></variables>
          <timers>
            <timer><after>0</after><aim object="mouse"><lined>3</lined></aim><inc variable="self.shots" /></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
