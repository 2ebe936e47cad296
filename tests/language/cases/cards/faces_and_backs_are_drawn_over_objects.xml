<!--
  after 1: pixel 0 0 = #0000ff, pixel 1 0 = #0000ff, pixel 1 1 = #808080, pixel 2 0 = #808080, pixel 2 2 = #ffffff
  after 1: pixel 5 3 = #ff0000, pixel 4 6 = #ff0000, pixel 4 7 = #ffffff  # the index, and the pip under it
  after 1: pixel 26 36 = #ff0000, pixel 28 32 = #ff0000, pixel 27 32 = #ffffff  # the same, turned
  after 1: pixel 13 17 = #ff0000, pixel 18 19 = #ff0000, pixel 18 20 = #ffffff, pixel 12 17 = #ffffff  # three times as large
  after 1: pixel 48 5 = #ff0000, pixel 49 6 = #ffffff, pixel 63 34 = #ff0000, pixel 62 33 = #ffffff  # a grid of pips
  after 1: pixel 95 19 = #00ff00, pixel 96 20 = #00ff00, pixel 96 19 = #ffffff  # a picture in halves
  tap c
  after 2: pixel 2 52 = #ffff00, pixel 3 53 = #800080, pixel 4 54 = #ffff00, pixel 5 54 = #800080, pixel 5 55 = #ffff00
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="place"><sprite><rectangle><width>20</width><height>24</height></rectangle></sprite></object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="shown">
          <face><width>32</width><height>40</height><edge>#808080</edge></face>
          <back><color>#800080</color><edge>#ffff00</edge></back>
          <color char="g">#00ff00</color>
          <suit name="a"><color>#ff0000</color><row>**</row><row>*.</row></suit>
          <rank name="one"><index><row>***</row></index></rank>
          <rank name="two"><index><row>***</row></index><pips><row>*.</row><row>.v</row></pips></rank>
          <rank name="three"><index><row>***</row></index><picture><half /><row>g.</row></picture></rank>
        </deck>
        <object name="shown" from="place">
          <position><x>0</x><y>0</y></position>
          <pile faces="up"><fan><x>40</x></fan><sorted /></pile>
        </object>
        <object name="hidden" from="place">
          <position><x>0</x><y>50</y></position>
          <pile />
        </object>
        <object name="cloth">
          <sprite><rectangle><width>200</width><height>200</height><color>#0000ff</color></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="c"><collect pile="shown" into="hidden" /></input>
      </inputs>
    </state>
  </states>
</game>
