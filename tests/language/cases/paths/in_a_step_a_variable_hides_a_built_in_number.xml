<!--
  after 1: bee.y = 57, bee.light = 4, bee.width = 6
  after 1: moth.y = 60, seen.light = 1  # it has no variables, so these are its size and its lamp
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths>
    <path name="dive">
      <speed>20</speed>
      <step><x>0</x><y>self.height</y><inc variable="self.light" /><copy variable="self.light" into="seen.light" /></step>
    </path>
    <path name="swell">
      <speed>20</speed>
      <step><x>0</x><y>self.height</y><inc variable="self.light" /><inc variable="self.width" /></step>
    </path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <object name="bee">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <variables>
            <variable name="width">5</variable>
            <variable name="height">7</variable>
            <variable name="light">3</variable>
          </variables>
          <timers><timer><after>0</after><follow path="swell" /></timer></timers>
        </object>
        <object name="moth">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>80</x><y>50</y></position>
          <timers><timer><after>0</after><follow path="dive" /></timer></timers>
        </object>
        <object name="seen"><variables><variable name="light">0</variable></variables></object>
      </objects>
    </state>
  </states>
</game>
