<!--
  after 1: best.x = 0, score.x = 50
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <group name="labels">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <member name="best"><position><x>0</x><y>0</y></position></member>
      <member name="score"><position><x>50</x><y>0</y></position></member>
    </group>
  </kit>
  <objects>
    <object name="best" />
  </objects>
  <states>
    <state name="main">
      <objects>
        <object name="score" />
      </objects>
    </state>
  </states>
</game>
