<!--
  after 1: ship.position = 49.5 49.5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ship">
          <sprite name="flame"><bitmap><row>********</row><row>********</row></bitmap></sprite>
          <sprite name="idle"><bitmap><row>**</row><row>**</row></bitmap></sprite>
          <position><x>50</x><y>50</y></position>
          <heading>0</heading>
          <pivot><x>0</x><y>0</y></pivot>
          <poses><standing sprite="idle" /><thrusting sprite="flame" /></poses>
        </object>
      </objects>
    </state>
  </states>
</game>
