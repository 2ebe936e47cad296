<!--
  after 1: bee.x = 2, samples hum = 22050  # half a second
  after 3: bee.x = 4
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds><sound name="hum"><note pitch="A4">dice.roll / 4</note></sound></sounds>
  <paths><path name="east"><speed>dice.roll</speed><step><x>dice.roll * 2</x><y>0</y></step></path></paths>
  <states>
    <state name="main">
      <objects>
        <object name="dice"><variables><variable name="roll"><random min="2" max="2" /></variable></variables></object>
        <object name="bee">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <timers><timer><after>0</after><follow path="east" /><play sound="hum" /></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
