<!--
  tap d
  after 1: hand.done = 0  # nothing to deal, and nothing to refill it with
  tap c
  tap t
  tap d
  after 2: hand.done = 1, pack.5.position = 50 0, pack.4.position = 60 0, pack.4.look = face, stock.cards = 3
  tap d
  tap f
  after 3: waste.cards = 5, pack.4.position = 55 0, pack.1.position = 70 0, pack.1.look = back  # squeezed into its width
  tap v
  tap d
  after 4: stock.cards = 4, waste.cards = 1, pack.1.position = 50 0, pack.1.look = face, pack.5.look = back
  tap d
  after 5: pack.5.position = 60 0, pack.4.position = 70 0  # in the same order as before
  tap s
  after 6: box.cards = 5, stock.cards = 0, waste.cards = 0, pack.5.look = back, hand.position = 98 98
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
        <deck name="pack" pile="box">
          <face><width>20</width><height>24</height></face>
          <suit name="a"><color>color.black</color><row>*</row></suit>
          <rank>1</rank><rank>2</rank><rank>3</rank><rank>4</rank><rank>5</rank>
        </deck>
        <object name="stock" from="place">
          <position><x>0</x><y>0</y></position>
          <pile faces="down"><deals into="waste">2</deals><refill from="waste"><leave>1</leave></refill></pile>
        </object>
        <object name="waste" from="place">
          <position><x>50</x><y>0</y></position>
          <pile faces="up"><fan><x>10</x><width>40</width></fan></pile>
        </object>
        <object name="box" from="place">
          <position><x>100</x><y>100</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="hand" from="frame">
          <hand />
          <actions>
            <action name="take"><take /><inc variable="self.done" /></action>
            <action name="deal"><deal /><inc variable="self.done" /></action>
            <action name="hide"><deal pile="stock" faces="down" /><inc variable="self.done" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="t"><trigger object="hand" action="take" /></input>
        <input button="d"><trigger object="hand" action="deal" /></input>
        <input button="f"><trigger object="hand" action="hide" /></input>
        <input button="c"><collect pile="box" into="stock" /></input>
        <input button="v"><reveal pile="waste" /></input>
        <input button="s"><shuffle pile="box" /></input>
      </inputs>
    </state>
  </states>
</game>
