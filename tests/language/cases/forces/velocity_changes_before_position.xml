<!--
  after 1: stone.y = 0.5, puck.vx = 5  # (8 + 2) / 2: drag comes after acceleration
  after 2: stone.y = 1.5, puck.vx = 3.5, puck.x = 8.5, halted.position = 51 1, turned.position = 100 100, turned.velocity = -2 1
  after 4: stone.y = 5, halted.position = 55 1  # `stop` takes the acceleration away
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="stone">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <acceleration><y>0.5</y></acceleration>
        </object>
        <object name="puck">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <velocity><x>8</x></velocity>
          <acceleration><x>2</x></acceleration>
          <drag>0.5</drag>
        </object>
        <object name="halted">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <velocity><x>1</x></velocity>
          <acceleration><y>1</y></acceleration>
          <timers>
            <timer><after>0.2</after><stop /></timer>
            <timer><after>0.3</after><set variable="self.velocity.x">2</set></timer>
          </timers>
        </object>
        <object name="turned">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <velocity><x>2</x><y>-1</y></velocity>
          <timers><timer><after>0.2</after><reverse /></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
