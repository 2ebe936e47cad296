<!--
  after 1: cues = play ping
  after 2: cues = play ping
  after 9: cues = play ping
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds><sound name="ping"><note pitch="A4">0.1</note></sound></sounds>
  <states>
    <state name="main">
      <objects>
        <object name="lamp">
          <variables><variable name="on">0</variable></variables>
        </object>
      </objects>
      <conditions>
        <condition object="lamp" variable="on"><equal>0</equal><play sound="ping" /></condition>
      </conditions>
    </state>
  </states>
</game>
