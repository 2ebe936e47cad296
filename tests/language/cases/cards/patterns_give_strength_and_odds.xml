<!--
  after 0: nines.pattern = 1, nines.strength = 5539  # ((1 * 15 + 9) * 15 + 9) * 15 + 4
  after 0: aces.strength = 449, aces.odds = 100  # the best two of three
  after 0: nines.odds ~ 67 within 5  # of the three pairs of unseen cards, only the aces beat it
  tap c
  after 1: nines.pattern = 0, nines.strength = 4, nines.odds = 0, seen.before = 5539  # scored before the conditions
  steady 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <patterns name="pairs"><pattern name="pair"><same>2</same></pattern></patterns>
  <kit>
    <object name="place"><sprite><rectangle><width>20</width><height>24</height></rectangle></sprite></object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="stock">
          <face><width>20</width><height>24</height></face>
          <suit name="a"><color>color.black</color><row>*</row></suit>
          <suit name="b"><color>color.red</color><row>*</row></suit>
          <rank name="4"><worth>4</worth></rank>
          <rank name="9"><worth>9</worth></rank>
          <rank name="A"><worth>1</worth><worth>14</worth></rank>
        </deck>
        <object name="stock" from="place">
          <position><x>0</x><y>0</y></position>
          <pile><sorted /></pile>
        </object>
        <object name="aces" from="place">
          <position><x>50</x><y>0</y></position>
          <pile><dealt>2</dealt><score patterns="pairs"><with pile="board" /><best>2</best></score></pile>
        </object>
        <object name="nines" from="place">
          <position><x>100</x><y>0</y></position>
          <pile><dealt>2</dealt><score patterns="pairs"><with pile="board" /></score></pile>
        </object>
        <object name="board" from="place">
          <position><x>150</x><y>0</y></position>
          <pile><dealt>1</dealt></pile>
        </object>
        <object name="seen"><variables><variable name="before">0</variable></variables></object>
      </objects>
      <inputs>
        <input button="c"><collect pile="nines" into="stock" /><set variable="seen.before">nines.strength</set></input>
      </inputs>
    </state>
  </states>
</game>
