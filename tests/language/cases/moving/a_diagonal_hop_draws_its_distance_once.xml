<!--
  after 1: frog.x ~ 82.589, frog.y = frog.x  # the first draw is 0.8147237 of the reach
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <variables><variable name="reach">40</variable></variables>
          <timers>
            <timer>
              <after>0</after>
              <hop direction="down-right"><random min="0" max="self.reach" /><seconds>0.1</seconds></hop>
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
