<!--
  after 1: log.order = 123  # all of the dead one's rules, and then the other's
  after 1: late.x = 0.5, late.met = 0  # revealed half way, it moves but touches nothing until the next frame
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects><object name="log"><variables><variable name="order">0</variable></variables></object></objects>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions>
            <collision object="b"><die /><set variable="log.order">self.width / 10</set></collision>
            <collision><set variable="log.order">log.order * 10 + 2</set></collision>
          </collisions>
        </object>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>15</x><y>0</y></position>
          <velocity><x>-10</x></velocity>
          <collisions>
            <collision><set variable="log.order">log.order * 10 + 3</set><reveal object="late" /></collision>
          </collisions>
        </object>
        <object name="late">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>1</x></velocity>
          <active>false</active>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision><inc variable="self.met" /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
