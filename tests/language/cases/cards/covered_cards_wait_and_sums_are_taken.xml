<!--
  tap t
  after 1: under.cards = 1  # the 3 lies on the 4
  tap down
  tap t
  tap right
  tap t
  tap right
  tap t
  after 2: over.cards = 0, aside.cards = 0, spare.cards = 1, pack.3.position = 106 16, pack.2.position = 106 36
  tap l
  after 3: bin.cards = 2
  tap left
  tap t
  tap l
  after 4: bin.cards = 2  # 1 is not 5
  tap up
  tap t
  tap l
  after 5: bin.cards = 4, under.cards = 0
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
          <rank>1</rank><rank>2</rank><rank>3</rank><rank>4</rank>
        </deck>
        <object name="under" from="place">
          <position><x>0</x><y>0</y></position>
          <pile><dealt>1</dealt></pile>
        </object>
        <object name="over" from="place">
          <position><x>10</x><y>10</y></position>
          <pile><dealt>1</dealt></pile>
        </object>
        <object name="aside" from="place">
          <position><x>60</x><y>10</y></position>
          <pile><dealt>1</dealt></pile>
        </object>
        <object name="spare" from="place">
          <position><x>100</x><y>10</y></position>
          <pile><dealt>1</dealt></pile>
        </object>
        <object name="bin" from="place">
          <position><x>150</x><y>10</y></position>
          <pile><takes><sum>5</sum></takes></pile>
        </object>
        <object name="stock" from="place">
          <position><x>0</x><y>100</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="hand" from="frame">
          <hand><holds>2</holds></hand>
          <actions>
            <action name="left"><hop direction="left" /><inc variable="self.done" /></action>
            <action name="right"><hop direction="right" /><inc variable="self.done" /></action>
            <action name="up"><hop direction="up" /><inc variable="self.done" /></action>
            <action name="down"><hop direction="down" /><inc variable="self.done" /></action>
            <action name="take"><take /><inc variable="self.done" /></action>
            <action name="lay"><lay pile="bin" /><inc variable="self.done" /></action>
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
      </inputs>
    </state>
  </states>
</game>
