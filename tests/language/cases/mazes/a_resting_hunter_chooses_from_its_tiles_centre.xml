<!--
  after 1: hunter.velocity = 2 0  # from the centre (15, 5) the hen is 30 away, which is not under 3 tiles, so no retreat
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="m">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>_____</row>
          <row>#####</row>
          <group name="w" class="wall" char="#">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <object name="hunter">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>13</x><y>0</y></position>
          <maze map="m"><wall class="wall" /></maze>
          <timers>
            <timer><after>0.1</after><hunt object="hen">2<retreat object="den">3</retreat></hunt></timer>
          </timers>
        </object>
        <object name="hen">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>40</x><y>0</y></position>
        </object>
        <object name="den">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
