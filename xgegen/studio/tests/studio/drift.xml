<game>
  <window name="Drift"><width>200</width><height>100</height></window>
  <variables><variable name="pace">2</variable></variables>
  <states>
    <state name="main">
      <objects>
        <group name="stars">
          <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
          <position><x>0</x><y>80</y></position>
          <columns>60</columns><rows>1</rows>
        </group>
        <object name="field">
          <sprite><rectangle><width>200</width><height>40</height><color>#000080</color></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="puck">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>10</y></position>
          <velocity><x>pace</x><y>0</y></velocity>
          <variables><variable name="knocks">0</variable></variables>
          <collisions><collision object="wall"><bounce /><inc variable="self.knocks" /></collision></collisions>
        </object>
        <object name="wall">
          <sprite><rectangle><width>10</width><height>40</height></rectangle></sprite>
          <position><x>181</x><y>0</y></position>
          <collisions />
        </object>
        <object name="lift">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>50</y></position>
          <variables><variable name="clicks">0</variable></variables>
          <actions><action name="go"><move direction="right">1</move></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="right"><trigger object="lift" action="go" /></input>
        <input button="mouse.left"><inc variable="lift.clicks" /></input>
        <input button="space"><push state="over" /></input>
      </inputs>
    </state>
    <state name="over">
      <objects>
        <object name="curtain">
          <sprite><rectangle><width>200</width><height>100</height><color>#ff8000</color></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
