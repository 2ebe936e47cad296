<!--
  # Both ends of the draw are 5, so the <any> holds by its first part while the count is below 5.
  after 9: tally.count = 5
-->
<game>
  <window name="case"><width>100</width><height>100</height></window>
  <states>
    <state name="main">
      <objects>
        <object name="tally">
          <variables><variable name="count">0</variable><variable name="goal">5</variable></variables>
        </object>
      </objects>
      <conditions>
        <condition>
          <all>
            <condition object="tally" variable="goal"><above>0</above></condition>
            <any>
              <condition object="tally" variable="count"><below><random min="tally.goal" max="5" /></below></condition>
              <condition object="tally" variable="goal"><above>9</above></condition>
            </any>
          </all>
          <inc variable="tally.count" />
        </condition>
      </conditions>
    </state>
  </states>
</game>
