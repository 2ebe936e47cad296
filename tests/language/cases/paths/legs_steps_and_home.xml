<!--
  after 1: bee.position = 24 20, bee.legs = 1, bee.heading ~ 90
  # the second `follow` is ignored, and the last frame is short
  after 3: bee.position = 30 20, bee.velocity = 2 0, bee.legs = 1
  after 4: bee.position = 30 24, bee.legs = 3, bee.heading ~ 180  # a step of nothing takes no time
  after 5: bee.y = 28
  tap s
  after 9: bee.position ~ 120 20, bee.vx != 0  # 12.8 pixels to the shifted home take four frames
  after 10: bee.velocity = 0 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths>
    <path name="trip">
      <speed>4</speed>
      <step><x>10</x><y>0</y><inc variable="self.legs" /></step>
      <step><x>0</x><y>0</y><inc variable="self.legs" /></step>
      <step><x>0</x><y>mark.y - self.y</y><inc variable="self.legs" /></step>
      <home />
    </path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <object name="bee">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>20</y></position>
          <velocity><x>9</x><y>9</y></velocity>
          <heading>0</heading>
          <variables><variable name="legs">0</variable></variables>
          <timers>
            <timer><after>0</after><follow path="trip" /></timer>
            <timer><after>0.2</after><follow path="trip" /></timer>
          </timers>
        </object>
        <object name="mark">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>28</y></position>
        </object>
      </objects>
      <inputs><input button="s"><shift object="bee"><x>100</x></shift></input></inputs>
    </state>
  </states>
</game>
