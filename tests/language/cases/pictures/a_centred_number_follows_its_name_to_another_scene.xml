<!--
  after 1: sign.x != model.x
  tap a
  after 2: sign.x = model.x  # the name now means the other chest, and no variable has changed
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="sign">
          <sprite><text><number>chest.gold</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x><centered /></x><y>0</y></position>
        </object>
        <object name="model">
          <sprite><text><content>5000</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x><centered /></x><y>20</y></position>
        </object>
      </objects>
      <inputs><input button="a"><enter scene="vault" /></input></inputs>
      <scenes>
        <scene name="hut">
          <objects><object name="chest"><variables><variable name="gold">5</variable></variables></object></objects>
        </scene>
        <scene name="vault">
          <objects><object name="chest"><variables><variable name="gold">5000</variable></variables></object></objects>
        </scene>
      </scenes>
    </state>
  </states>
</game>
