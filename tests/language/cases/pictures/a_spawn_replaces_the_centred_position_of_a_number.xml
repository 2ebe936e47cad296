<!--
  after 2: number.1.position = 30 40
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="number">
      <sprite><text><number>n.points</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
      <position><x><centered /></x><y>0</y></position>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables><variable name="points">100</variable></variables>
          <timers>
            <timer><after>0.1</after><spawn object="number"><position><x>30</x><y>40</y></position></spawn></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
