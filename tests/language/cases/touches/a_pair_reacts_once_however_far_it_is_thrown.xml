<!--
  after 1: ball.homes = 1, ball.aways = 1, ball.x = 11  # it is back on `home`, with which it has reacted
  after 2: ball.homes = 2, ball.aways = 2, ball.x = 11
  after 2: skater.met = 2, skater.x = 112  # it lands on the same floor each time
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>10</y></position>
          <velocity><x>1</x></velocity>
          <variables><variable name="homes">0</variable><variable name="aways">0</variable></variables>
          <collisions>
            <collision object="home"><inc variable="self.homes" /><set variable="self.x">150</set></collision>
            <collision object="away"><inc variable="self.aways" /><set variable="self.x">10</set></collision>
          </collisions>
        </object>
        <object name="home">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>10</y></position>
          <collisions />
        </object>
        <object name="away">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>10</y></position>
          <collisions />
        </object>
        <object name="skater">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>100</y></position>
          <velocity><x>1</x></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions>
            <collision object="floor"><inc variable="self.met" /><inc variable="self.x">50</inc></collision>
          </collisions>
        </object>
        <object name="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>105</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
