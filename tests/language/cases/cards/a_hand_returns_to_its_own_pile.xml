<!--
  after 0: hand.position = 18 48  # on the 2, over the 4 and the 3
  tap t
  tap up
  tap l
  after 1: table.cards = 1, hand.position = 8 48  # its old place is gone
  tap left
  tap t
  tap x
  after 2: pack.4.position = 10 50, hand.position = 8 48  # a card that is put back goes on top, and is pointed at
  tap up
  tap t
  after 3: table.cards = 1  # it takes only from its own pile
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
        <object name="table" from="place">
          <position><x>0</x><y>0</y></position>
          <pile><takes /></pile>
        </object>
        <object name="mine" from="place">
          <position><x>0</x><y>50</y></position>
          <pile faces="up"><fan><x>10</x></fan><dealt>3</dealt></pile>
        </object>
        <object name="stock" from="place">
          <position><x>100</x><y>0</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="hand" from="frame">
          <hand pile="mine" />
          <actions>
            <action name="left"><hop direction="left" /><inc variable="self.done" /></action>
            <action name="up"><hop direction="up" /><inc variable="self.done" /></action>
            <action name="take"><take /><inc variable="self.done" /></action>
            <action name="lay"><lay /><inc variable="self.done" /></action>
            <action name="drop"><drop /><inc variable="self.done" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="left"><trigger object="hand" action="left" /></input>
        <input button="up"><trigger object="hand" action="up" /></input>
        <input button="t"><trigger object="hand" action="take" /></input>
        <input button="l"><trigger object="hand" action="lay" /></input>
        <input button="x"><trigger object="hand" action="drop" /></input>
      </inputs>
    </state>
  </states>
</game>
