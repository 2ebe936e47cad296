<!--
  after 0: theirs.deadwood = 14, pack.7.x = 0, pack.12.x = 40  # b3 b4 c1 c2 c4, with c3 open
  after 32: theirs.cards = 6, theirs.deadwood = 3  # the best five of six
  after 32: pack.9.x = 0, pack.11.x = 20, pack.12.x = 30, pack.7.x = 40, pack.8.x = 50
  after 94: pack.8.position = 50 0, theirs.deadwood = 3
  after 156: open.cards = 1, pack.6.y = 50, theirs.deadwood = 2  # b4 would not help, so it drew blind
  after 218: pack.7.position = 50 0, theirs.cards = 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <patterns name="rummy">
    <pattern name="set"><same>3</same></pattern>
    <pattern name="run"><run>3</run><suited>3</suited></pattern>
  </patterns>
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
          <pile><sorted /><deals>1</deals></pile>
        </object>
        <object name="theirs" from="place">
          <position><x>0</x><y>50</y></position>
          <pile>
            <fan><x>10</x></fan>
            <dealt>5</dealt>
            <score patterns="rummy"><melds /><best>5</best></score>
          </pile>
        </object>
        <object name="open" from="place">
          <position><x>50</x><y>0</y></position>
          <pile faces="up"><dealt>1</dealt><deals>1</deals><takes /></pile>
        </object>
        <object name="rival" from="frame">
          <hand pile="theirs" />
          <actions>
            <action name="draw"><deal /><inc variable="self.done" /></action>
            <action name="discard"><take /><lay pile="open" /><inc variable="self.done" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="p"><trigger object="rival" action="draw" /><trigger object="rival" action="discard" /></input>
      </inputs>
      <computer>
        <condition object="theirs" variable="cards"><above>0</above><think object="rival" button="p" /></condition>
      </computer>
    </state>
  </states>
</game>
