<!--
  after 0: mixed.pixels = words.pixels, score.x != later.x
  tap a
  after 1: score.pixels = later.pixels, score.x = later.x, mark.x = later.width  # measured and placed again
  after 1: fixed.pixels = ten.pixels  # arithmetic is printed once
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <styles><style name="label"><size>8</size><font>assets/pressstart2p.ttf</font></style></styles>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="gold">9</variable>
            <variable name="half">2.5</variable>
            <variable name="code">-1</variable>
          </variables>
        </object>
        <object name="score">
          <sprite><text style="label"><content>GOLD</content><number>n.gold</number></text></sprite>
          <position><x><centered /></x><y>0</y></position>
        </object>
        <object name="mark">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>score.width</x><y>150</y></position>
        </object>
        <object name="fixed">
          <sprite><text style="label"><number>n.gold + 1</number></text></sprite>
          <position><x>0</x><y>20</y></position>
        </object>
        <object name="mixed">
          <sprite>
            <text style="label">
              <number>n.half</number>
              <letter>n.code</letter>
              <letter>27</letter>
              <choose><by>n.gold</by><word>NO</word><word>YES</word></choose>
            </text>
          </sprite>
          <position><x>0</x><y>40</y></position>
        </object>
        <object name="ten">
          <sprite><text style="label"><content>10</content></text></sprite>
          <position><x>100</x><y>20</y></position>
        </object>
        <object name="words">
          <sprite><text style="label"><content>2.500000 ZB YES</content></text></sprite>
          <position><x>0</x><y>60</y></position>
        </object>
        <object name="later">
          <sprite><text style="label"><content>GOLD 1000</content></text></sprite>
          <position><x><centered /></x><y>80</y></position>
        </object>
      </objects>
      <inputs><input button="a"><set variable="n.gold">1000</set></input></inputs>
    </state>
  </states>
</game>
