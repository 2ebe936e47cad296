<!--
  press left
  after 1: bat.position = 0 51, bat.velocity = 0 1, bat.count = 0  # after the move, only the `stick` of a rule runs
  after 3: bat.velocity = 0 1, corner.position = 190 190, corner.velocity = 0 0, high.position = 53 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bat">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>3</x><y>50</y></position>
          <velocity><y>1</y></velocity>
          <variables><variable name="count">0</variable></variables>
          <actions><action name="left"><move direction="left">5</move></action></actions>
          <collisions><collision edge="left"><stick /><inc variable="self.count" /></collision></collisions>
        </object>
        <object name="corner">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>188</x><y>188</y></position>
          <velocity><x>5</x><y>5</y></velocity>
          <collisions><collision edge="all"><stick /></collision></collisions>
        </object>
        <object name="high">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>2</y></position>
          <velocity><x>1</x><y>-5</y></velocity>
          <collisions><collision edge="top"><stick /></collision></collisions>
        </object>
      </objects>
      <inputs><input button="left"><trigger object="bat" action="left" /></input></inputs>
    </state>
  </states>
</game>
