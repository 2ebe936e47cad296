<!--
  after 1: rope.active = 0
  tap s
  # from 15, 25 to 65, 25
  after 2: rope.active = 1, rope.position = 14 24, rope.width = 52, rope.height = 2, pixel 40 24 = #ff0000
  tap d
  after 3: rope.active = 0, pixel 40 24 = #000000
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="dart">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>50</x><y>20</y></position>
      <velocity><x>10</x></velocity>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="hand">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>20</y></position>
        </object>
        <object name="rope">
          <sprite><tether from="hand" to="dart.1"><thickness>2</thickness><color>color.red</color></tether></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="s"><spawn object="dart" /></input>
        <input button="d"><despawn object="dart" /></input>
      </inputs>
    </state>
  </states>
</game>
