<!--
  after 0: first.tricks = 3, second.tricks = 2, third.tricks = 1, stock.tricks = 0  # a4 b2 c1 c4; a3 b1 b4 c3; b3 c2
  after 0: pack.12.position = 30 45, pack.9.position = 20 50  # the card pointed at is lifted
  tap p
  after 1: trick.cards = 0, first.cards = 4  # trumps are not broken
  tap left
  tap left
  tap left
  tap p
  after 200: trick.cards = 3, trick.lead = 1, trick.winner = 1, pack.3.x = 110, pack.7.x = 120  # the partner keeps its trump
  seed 5489
  tap left
  tap left
  tap p
  after 200: trick.lead = 2, trick.winner = 2, pack.8.x = 110, pack.7.x = 120
  tap c
  tap left
  tap p
  after 400: trick.lead = 1, trick.winner = 3, pack.10.x = 120  # its last card is a trump, which takes the trick
  seed 5489
  tap m
  tap left
  tap left
  tap p
  after 200: pack.5.x = 110, trick.winner = 3  # to avoid the trick, it plays under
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
          <suit name="c"><color>color.black</color><row>*</row></suit>
          <rank>1</rank><rank>2</rank><rank>3</rank><rank>4</rank>
        </deck>
        <object name="stock" from="place">
          <position><x>0</x><y>0</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="first" from="place">
          <position><x>0</x><y>50</y></position>
          <pile faces="up"><fan><x>10</x></fan><dealt>4</dealt><sorted /><lift>5</lift></pile>
        </object>
        <object name="second" from="place">
          <position><x>0</x><y>100</y></position>
          <pile faces="down"><dealt>4</dealt><sorted /></pile>
        </object>
        <object name="third" from="place">
          <position><x>0</x><y>150</y></position>
          <pile faces="down"><dealt>2</dealt><sorted /></pile>
        </object>
        <object name="trick" from="place">
          <position><x>100</x><y>0</y></position>
          <pile faces="up">
            <fan><x>10</x></fan>
            <trick><breaks><suit>c</suit></breaks><trumps><suit>c</suit></trumps></trick>
          </pile>
        </object>
        <object name="one" from="frame">
          <hand pile="first"><seat>1</seat><team>1</team></hand>
          <actions>
            <action name="play"><take /><lay pile="trick" /><inc variable="self.done" /></action>
            <action name="left"><hop direction="left" /><inc variable="self.done" /></action>
            <action name="back"><drop /><inc variable="self.done" /></action>
          </actions>
        </object>
        <object name="two" from="frame">
          <hand pile="second"><seat>2</seat><team>2</team></hand>
          <actions>
            <action name="play"><take /><lay pile="trick" /><inc variable="self.done" /></action>
          </actions>
        </object>
        <object name="three" from="frame">
          <hand pile="third"><seat>3</seat><team>1</team></hand>
          <actions>
            <action name="play"><take /><lay pile="trick" /><inc variable="self.done" /></action>
          </actions>
        </object>
        <object name="mode">
          <variables><variable name="bold">1</variable><variable name="shy">0</variable></variables>
        </object>
      </objects>
      <inputs>
        <input button="p"><trigger object="one" action="play" /><trigger object="one" action="back" /></input>
        <input button="left"><trigger object="one" action="left" /></input>
        <input button="f2"><trigger object="two" action="play" /></input>
        <input button="f3"><trigger object="three" action="play" /></input>
        <input button="c"><collect pile="trick" into="stock" /></input>
        <input button="m"><dec variable="mode.bold" /><inc variable="mode.shy" /></input>
      </inputs>
      <computer>
        <condition object="trick" variable="cards">
          <equal>1 + mode.shy * 9</equal><think object="two" button="f2" />
        </condition>
        <condition object="trick" variable="cards">
          <equal>1 + mode.bold * 9</equal><think object="two" button="f2"><avoid /></think>
        </condition>
        <condition object="trick" variable="cards"><equal>2</equal><think object="three" button="f3" /></condition>
      </computer>
    </state>
  </states>
</game>
