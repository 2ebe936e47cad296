<!--
  after 1: keeper.y = 4, keeper.others = 1  # every condition is tested
  after 5: keeper.y = 12, keeper.presses = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="keeper">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="presses">0</variable><variable name="others">0</variable></variables>
          <actions>
            <action name="k"><move direction="down">4</move><inc variable="self.presses" /></action>
            <action name="o"><inc variable="self.others" /></action>
          </actions>
        </object>
        <object name="puck">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>10</y></position>
        </object>
      </objects>
      <computer>
        <condition object="keeper" variable="y"><below>puck.y</below><hold button="k" /></condition>
        <condition object="keeper" variable="y"><below>1</below><hold button="o" /></condition>
      </computer>
      <inputs>
        <input button="k"><trigger object="keeper" action="k" /></input>
        <input button="o"><trigger object="keeper" action="o" /></input>
      </inputs>
    </state>
  </states>
</game>
