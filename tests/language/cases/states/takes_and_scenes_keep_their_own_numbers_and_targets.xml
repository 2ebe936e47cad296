<!--
  after 2: scene = cellar, hall.bat.position = 2 0, hall.prey.wounds = 2, cellar.prey.wounds = 0
  after 5: cellar.bat.velocity = 0 3, twin.velocity = 0 -3, twin.bites = 3, cellar.prey.wounds = 6
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="bat">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="bites">0</variable></variables>
      <actions>
        <action name="bite"><inc variable="self.bites">haste</inc><inc variable="prey.wounds">haste</inc></action>
      </actions>
      <timers>
        <timer><every>haste / 10</every><trigger action="bite" /><chase object="prey">haste</chase></timer>
      </timers>
    </object>
  </kit>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <variables><variable name="haste">1</variable></variables>
          <objects>
            <object name="bat" />
            <object name="prey">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>100</x><y>0</y></position>
              <variables><variable name="wounds">0</variable></variables>
            </object>
          </objects>
          <conditions>
            <condition object="prey" variable="wounds"><atleast>haste * 2</atleast><enter scene="cellar" /></condition>
          </conditions>
        </scene>
        <scene name="cellar" from="hall">
          <variables><variable name="haste">3</variable></variables>
          <objects>
            <object name="prey"><position><x>0</x><y>100</y></position></object>
            <object name="twin" from="bat"><position><y>200</y></position></object>
          </objects>
        </scene>
      </scenes>
    </state>
  </states>
</game>
