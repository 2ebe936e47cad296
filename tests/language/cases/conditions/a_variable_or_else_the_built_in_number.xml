<!--
  after 1: seen.times = 1  # the torch's lamp is above 5, and with the bulb's variable it makes 11
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="seen"><variables><variable name="times">0</variable></variables></object>
        <object name="bulb" class="lamp">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="light">2</variable></variables>
        </object>
        <object name="torch" class="lamp">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <light>9</light>
        </object>
      </objects>
      <conditions>
        <condition>
          <all>
            <condition class="lamp" variable="light"><above>5</above></condition>
            <condition class="lamp" variable="light" total="sum"><equal>11</equal></condition>
          </all>
          <inc variable="seen.times" />
        </condition>
      </conditions>
    </state>
  </states>
</game>
