<!--
  after 31: discard.cards = 1, discard.called = 3, discard.calling = 0  # c3 is up, and it has c2 c1 b3 b2 b1 a3 a2
  after 32: pack.8.position = 50 0, discard.called = 0  # it pointed in frame 0, and waited 30 frames
  after 94: pack.5.position = 50 0, discard.cards = 3  # b2, of its longest suit
  after 156: pack.2.position = 50 0  # a2 before b1, for its rank
  after 218: pack.6.position = 50 0, discard.calling = 1  # a wild card, only when nothing else goes
  after 280: discard.called = 3, discard.calling = 0  # one of each suit is left, and c1 lies lowest
  after 311: pack.7.position = 50 0, discard.called = 0  # it already pointed at c1
  steady 40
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
          <rank>1</rank><rank>2</rank><rank>3</rank>
        </deck>
        <object name="stock" from="place">
          <position><x>0</x><y>0</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="discard" from="place">
          <position><x>50</x><y>0</y></position>
          <pile faces="up"><dealt>1</dealt><takes><matches /><wild><rank>3</rank></wild></takes></pile>
        </object>
        <object name="theirs" from="place">
          <position><x>0</x><y>50</y></position>
          <pile faces="down"><dealt>7</dealt></pile>
        </object>
        <object name="rival" from="frame">
          <hand pile="theirs" />
          <actions>
            <action name="play"><take /><lay pile="discard" /><inc variable="self.done" /></action>
            <action name="call"><call pile="discard" /><inc variable="self.done" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="p"><trigger object="rival" action="play" /></input>
        <input button="c"><trigger object="rival" action="call" /></input>
      </inputs>
      <computer>
        <condition object="discard" variable="calling"><equal>0</equal><think object="rival" button="p" /></condition>
        <condition object="discard" variable="calling"><equal>1</equal><think object="rival" button="c" /></condition>
      </computer>
    </state>
  </states>
</game>
