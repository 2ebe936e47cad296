<!--
  after 1: bar.width = 10, warnings = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="tally"><variables><variable name="rounds">0</variable></variables></object>
        <object name="bar">
          <sprite>
            <rectangle>
              <width>
                <formula>
                  <add>
                    <augend>10</augend>
                    <addend><divide><dividend>50</dividend><divisor>tally.rounds</divisor></divide></addend>
                  </add>
                </formula>
              </width>
              <height>10</height>
            </rectangle>
          </sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
