<!--
  tap a
  tap j
  after 1: frog.x = 10, frog.altitude = 6, flea.y ~ 140  # 4 × 8 × 1/4 × 3/4; a jump lasts 0.3 seconds
  tap a
  after 2: frog.x = 20, frog.altitude = 8, frog.hops = 1  # refused in the air
  tap p
  after 5: frog.x = 20
  tap p
  after 6: frog.x = 30, frog.met = 0, flea.y ~ 120
  after 7: frog.x = 40, frog.altitude = 0, frog.met = 1, flea.y ~ 120
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>50</y></position>
          <variables><variable name="hops">0</variable><variable name="met">0</variable></variables>
          <actions>
            <action name="a">
              <hop direction="right">40<seconds>0.4</seconds><arc>8</arc></hop>
              <inc variable="self.hops" />
            </action>
          </actions>
          <collisions><collision class="pad"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="pad" class="pad">
          <sprite><rectangle><width>100</width><height>10</height></rectangle></sprite>
          <position><x>5</x><y>50</y></position>
          <collisions />
        </object>
        <object name="flea">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>150</y></position>
          <actions><action name="j"><jump direction="up">30</jump></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="p"><push state="pause" /></input>
        <input button="a"><trigger object="frog" action="a" /></input>
        <input button="j"><trigger object="flea" action="j" /></input>
      </inputs>
    </state>
    <state name="pause"><inputs><input button="p"><pop /></input></inputs></state>
  </states>
</game>
