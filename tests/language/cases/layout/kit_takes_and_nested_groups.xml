<!--
  tap a
  after 2: lamp.count = 2, lamp.position = 2 50, porch.count = 20, porch.position = 102 50, porch.width = 18, slow.count = 100
  after 2: near.2.1.position = 6 102, far.3.1.position = 14 122, near.2.1.hits = 1, far.3.1.hits = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="lamp">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>50</y></position>
      <velocity><x>1</x></velocity>
      <variables><variable name="count">0</variable><variable name="step">1</variable></variables>
      <timers><timer name="tick"><every>0.1</every><inc variable="self.count">self.step</inc></timer></timers>
    </object>
    <object name="biglamp" from="lamp">
      <sprite><circle><radius>9</radius></circle></sprite>
      <variables><variable name="step">10</variable></variables>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="lamp" />
        <object name="porch" from="biglamp"><position><x>100</x></position></object>
        <object name="slow" from="lamp">
          <timers><timer name="tick"><every>0.2</every><inc variable="self.count">100</inc></timer></timers>
        </object>
        <group name="foes" class="foe">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <rows>1</rows>
          <velocity><x>1</x><y>1</y></velocity>
          <variables><variable name="hits">0</variable></variables>
          <group name="near"><columns>2</columns><position><x>0</x><y>100</y></position></group>
          <group name="far">
            <columns>3</columns>
            <position><x>0</x><y>120</y></position>
            <velocity><x>3</x></velocity>
          </group>
        </group>
      </objects>
      <inputs><input button="a"><set variable="foes.hits">1</set><set variable="far.hits">2</set></input></inputs>
    </state>
  </states>
</game>
