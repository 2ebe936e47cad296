<!--
  after 0: sign.x != model.x
  tap a
  after 1: sign.x = model.x, sign.pixels = model.pixels
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="sign">
          <sprite name="off">
            <text><content>OFF</content><size>8</size><font>assets/pressstart2p.ttf</font></text>
          </sprite>
          <sprite name="on">
            <text><content>SWITCHED ON</content><size>8</size><font>assets/pressstart2p.ttf</font></text>
          </sprite>
          <position><x><centered /></x><y>0</y></position>
        </object>
        <object name="model">
          <sprite><text><content>SWITCHED ON</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x><centered /></x><y>20</y></position>
        </object>
      </objects>
      <inputs><input button="a"><become sprite="on" object="sign" /></input></inputs>
    </state>
  </states>
</game>
