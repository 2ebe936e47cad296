<!--
  tap a
  after 1: sign.width != model.width
  tap r
  after 2: tally.seen = model.width  # the sign is written, and so reset, before the tally
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="sign">
          <sprite><text><number>tally.score</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="model">
          <sprite><text><content>25</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>20</y></position>
        </object>
        <object name="tally">
          <variables><variable name="score">25</variable><variable name="seen">0</variable></variables>
        </object>
      </objects>
      <inputs>
        <input button="a"><set variable="tally.score">88888</set></input>
        <input button="r"><reset /><set variable="tally.seen">sign.width</set></input>
      </inputs>
    </state>
  </states>
</game>
