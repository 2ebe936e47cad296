<!--
  after 1: frog.altitude = 3e38  # no infinity enters the world
  after 2: frog.altitude = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <timers>
            <timer><after>0</after><hop direction="right">40<seconds>0.2</seconds><arc>3e38</arc></hop></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
