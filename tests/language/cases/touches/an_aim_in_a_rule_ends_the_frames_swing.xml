<!--
  press s
  after 2: flipper.heading ~ 180 within 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="flipper">
          <sprite><line><from><x>0</x><y>0</y></from><to><x>40</x><y>0</y></to><thickness>3</thickness></line></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>0</heading>
          <pivot><x>0</x><y>0</y></pivot>
          <actions>
            <action name="s"><swing direction="clockwise"><degrees>90</degrees><seconds>0.4</seconds></swing></action>
          </actions>
          <collisions>
            <type>pixel</type>
            <collision><aim object="far" /></collision>
          </collisions>
        </object>
        <object name="ball">
          <sprite><circle><radius>3</radius></circle></sprite>
          <position><x>118</x><y>115</y></position>
          <collisions />
        </object>
        <object name="far">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>110</x><y>9000</y></position>
        </object>
      </objects>
      <inputs>
        <input button="s"><trigger object="flipper" action="s" /></input>
      </inputs>
    </state>
  </states>
</game>
