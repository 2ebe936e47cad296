<!--
  after 0: limited.points = 26  # 9, 5 for the king, and only one ace can count 11
  tap a
  after 1: free.points = 41, limited.points = 0
  tap b
  after 2: hidden.points = 0, hidden.cards = 4
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="place"><sprite><rectangle><width>20</width><height>24</height></rectangle></sprite></object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="limited">
          <face><width>20</width><height>24</height></face>
          <suit name="a"><color>color.black</color><row>*</row></suit>
          <rank name="A"><worth>1</worth><worth>11</worth></rank>
          <rank name="B"><worth>11</worth><worth>1</worth></rank>
          <rank name="9"><worth>9</worth></rank>
          <rank name="K"><worth>10</worth></rank>
        </deck>
        <object name="limited" from="place">
          <position><x>0</x><y>0</y></position>
          <pile faces="up"><sorted /><points><atmost>30</atmost><each suit="a" rank="K">5</each></points></pile>
        </object>
        <object name="free" from="place">
          <position><x>50</x><y>0</y></position>
          <pile faces="up" />
        </object>
        <object name="hidden" from="place">
          <position><x>100</x><y>0</y></position>
          <pile />
        </object>
      </objects>
      <inputs>
        <input button="a"><collect pile="limited" into="free" /></input>
        <input button="b"><collect pile="free" into="hidden" /></input>
      </inputs>
    </state>
  </states>
</game>
