<!--
  after 2: a.n = 1  # a is over the last of three digits
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables><variable name="points">100</variable></variables>
        </object>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>115</x><y>100</y></position>
          <velocity><x>1</x></velocity>
          <collisions><collision object="number"><inc variable="self.n" /></collision></collisions>
          <variables><variable name="n">0</variable></variables>
          <timers><timer><after>0.2</after><reveal object="number" /></timer></timers>
        </object>
        <object name="number">
          <sprite><text><number>n.points</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>100</x><y>100</y></position>
          <active>false</active>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
