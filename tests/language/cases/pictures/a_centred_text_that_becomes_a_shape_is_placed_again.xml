<!--
  after 1: sign.x = 95
  tap a
  after 2: sign.look = words
  tap r
  after 3: sign.x = 95
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="sign">
          <sprite name="box"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="words">
            <text><content>ABCD</content><size>8</size><font>assets/pressstart2p.ttf</font></text>
          </sprite>
          <position><x><centered /></x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="a"><become object="sign" sprite="words" /></input>
        <input button="r"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
