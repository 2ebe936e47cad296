<!--
  press up
  after 3: frog.position = 20 0, frog.hops = 1  # holding the key does not repeat it
  release up
  tap up
  after 4: frog.position = 20 0, frog.hops = 1  # refused at the window's edge, which ends the list
  tap d
  tap right
  # the later hop replaces the earlier, and meets only what it lands on
  after 6: frog.position = 60 0, frog.met = 1, frog.active = 1
  tap d
  after 7: frog.position = 55 30
  tap e
  after 8: frog.position = 62 37
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>20</y></position>
          <variables><variable name="hops">0</variable><variable name="met">0</variable></variables>
          <actions>
            <action name="up"><hop direction="up">20</hop><inc variable="self.hops" /></action>
            <action name="right"><hop direction="right">40</hop></action>
            <action name="d"><hop direction="down-left"><x>5</x><y>30</y></hop></action>
            <action name="e"><hop direction="down-right">7</hop></action>
          </actions>
          <collisions>
            <collision class="pad"><inc variable="self.met" /></collision>
            <collision class="wall"><die /></collision>
          </collisions>
        </object>
        <object name="pad" class="pad">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>0</y></position>
          <collisions />
        </object>
        <object name="wall" class="wall">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>40</x><y>0</y></position>
          <collisions />
        </object>
      </objects>
      <inputs>
        <input button="up"><trigger object="frog" action="up" /></input>
        <input button="right"><trigger object="frog" action="right" /></input>
        <input button="d"><trigger object="frog" action="d" /></input>
        <input button="e"><trigger object="frog" action="e" /></input>
      </inputs>
    </state>
  </states>
</game>
