<!--
  after 4: mower.vy = 1
  tap m
  after 5: mower.vy = 0.5  # the mud is under it at once
  after 9: mower.vy = 0.03125
  tap r
  after 13: mower.vy = 0.03125
  tap w
  after 17: mower.vy = 0.001953125
  tap r
  tap g
  after 21: mower.vy = 1
  tap t
  tap m
  after 25: mower.vy = 0.0625
  tap p
  tap g
  after 29: mower.vy = 1  # the other player's mud has not moved
  tap p
  tap g
  after 30: mower.vy = 0.5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="mud">
          <sprite name="narrow"><rectangle><width>20</width><height>200</height></rectangle></sprite>
          <sprite name="wide"><rectangle><width>200</width><height>200</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <surface><drag>0.5</drag></surface>
        </object>
        <object name="mower">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>20</y></position>
          <velocity><y>1</y></velocity>
          <heading>180</heading>
          <grip>0.5</grip>
        </object>
      </objects>
      <inputs>
        <input button="m"><set variable="mud.x">145</set></input>
        <input button="w"><become object="mud" sprite="wide" /></input>
        <input button="r"><reset object="mud" /></input>
        <input button="g"><reset object="mower" /></input>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="p"><pass /></input>
      </inputs>
    </state>
  </states>
</game>
