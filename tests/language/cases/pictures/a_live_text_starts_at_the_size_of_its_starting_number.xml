<!--
  tap a
  after 1: n.start = like.width, n.now = like.width
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="v">1000</variable>
            <variable name="start">score.width</variable>
            <variable name="now">0</variable>
          </variables>
        </object>
        <object name="score">
          <sprite><text><number>n.v</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="like">
          <sprite><text><number>1000</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x><centered>100</centered></x><y><centered>50</centered></y></position>
        </object>
      </objects>
      <inputs><input button="a"><reset object="score" /><set variable="n.now">score.width</set></input></inputs>
    </state>
  </states>
</game>
