<!--
  tap f
  after 4: smoke.in_play = true, walker.hits = 4
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="walker">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <velocity><x>1</x></velocity>
          <variables><variable name="hits">0</variable></variables>
          <collisions><collision object="mud" unless="cover"><inc variable="self.hits" /></collision></collisions>
          <actions><action name="f"><fire object="smoke" /></action></actions>
        </object>
        <object name="mud">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>52</x><y>50</y></position>
          <collisions />
        </object>
        <object name="smoke" class="cover">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
        </object>
      </objects>
      <inputs><input button="f"><trigger object="walker" action="f" /></input></inputs>
    </state>
  </states>
</game>
