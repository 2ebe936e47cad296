<!--
  after 0: hand.position = -2 -2  # the sorted stock has dealt b4 b3 b2 b1, and a4 a3 a2 a1 on them
  tap left
  tap down
  after 1: hand.position = -2 50, hand.done = 1
  tap up
  after 2: hand.position = -2 -2  # the card beneath is face down
  tap down
  tap right
  tap right
  tap right
  tap t
  after 3: pack.1.position = 96 66, row.4.1.cards = 1, pack.5.look = back
  tap x
  after 4: pack.1.position = 90 52, pack.5.look = back, hand.position = 88 48  # it stays at the card beneath
  tap down
  tap t
  tap h
  after 5: home.cards = 1, pack.5.look = face, hand.position = 88 -2
  tap down
  tap t
  tap left
  tap l
  after 6: pack.5.position = 60 62, row.3.1.cards = 3, hand.position = 58 60
  tap up
  tap t
  tap left
  tap l
  after 7: row.2.1.cards = 2, row.3.1.cards = 1  # black does not go on black
  tap right
  tap right
  tap l
  tap h
  after 8: row.4.1.cards = 0, home.cards = 1, pack.2.position = 96 56, pack.5.position = 96 66
  tap x
  after 9: row.3.1.cards = 3, pack.6.look = back, hand.position = 88 48
  seed 5489
  point mouse.x 0.175
  point mouse.y 0.255
  after 1: hand.position = 28 48
  tap t
  after 2: row.2.1.cards = 2  # the face-down card is not taken
  point mouse.y 0.3
  after 3: hand.position = 28 50
  tap t
  point mouse.x 0.175
  point mouse.y 0.75
  after 4: pack.3.position = 30 142, hand.position = 28 48
  tap l
  after 5: row.2.1.cards = 1  # off the piles
  point mouse.y 0.3
  after 6: pack.3.position = 30 52
  tap l
  after 7: row.2.1.cards = 2, pack.7.look = back  # the pile that it came from takes it back
  steady 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="place"><sprite><rectangle><width>20</width><height>24</height></rectangle></sprite></object>
    <object name="frame">
      <sprite><rectangle><width>24</width><height>28</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="done">0</variable></variables>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="stock">
          <face><width>20</width><height>24</height></face>
          <suit name="a"><color>color.black</color><row>*</row></suit>
          <suit name="b"><color>color.red</color><row>*</row></suit>
          <rank>1</rank><rank>2</rank><rank>3</rank><rank>4</rank>
        </deck>
        <object name="stock" from="place">
          <position><x>0</x><y>0</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="home" from="place">
          <position><x>90</x><y>0</y></position>
          <pile><takes><one /><samesuit /><up /><empty><rank>1</rank></empty></takes></pile>
        </object>
        <group name="row">
          <sprite><rectangle><width>20</width><height>24</height></rectangle></sprite>
          <columns>4</columns>
          <rows>1</rows>
          <padding><x>10</x></padding>
          <position><x>0</x><y>50</y></position>
          <pile>
            <fan><y>10</y><hidden><y>2</y></hidden></fan>
            <dealt>2</dealt>
            <takes><othercolor /><down /><empty><rank>4</rank></empty></takes>
            <run />
            <showtop />
          </pile>
        </group>
        <object name="hand" from="frame">
          <hand />
          <actions>
            <action name="left"><hop direction="left" /><inc variable="self.done" /></action>
            <action name="right"><hop direction="right" /><inc variable="self.done" /></action>
            <action name="up"><hop direction="up" /><inc variable="self.done" /></action>
            <action name="down"><hop direction="down" /><inc variable="self.done" /></action>
            <action name="take"><take /><inc variable="self.done" /></action>
            <action name="lay"><lay /><inc variable="self.done" /></action>
            <action name="drop"><drop /><inc variable="self.done" /></action>
            <action name="home"><lay pile="home" /><inc variable="self.done" /></action>
            <action name="point"><track /><inc variable="self.done" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="left"><trigger object="hand" action="left" /></input>
        <input button="right"><trigger object="hand" action="right" /></input>
        <input button="up"><trigger object="hand" action="up" /></input>
        <input button="down"><trigger object="hand" action="down" /></input>
        <input button="t"><trigger object="hand" action="take" /></input>
        <input button="l"><trigger object="hand" action="lay" /></input>
        <input button="x"><trigger object="hand" action="drop" /></input>
        <input button="h"><trigger object="hand" action="home" /></input>
        <input axis="mouse.x"><trigger object="hand" action="point" /></input>
        <input axis="mouse.y"><trigger object="hand" action="point" /></input>
      </inputs>
    </state>
  </states>
</game>
