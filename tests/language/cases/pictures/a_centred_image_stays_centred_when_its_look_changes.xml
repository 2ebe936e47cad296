<!--
  after 1: sign.x = 98
  tap a
  after 2: sign.x = 90
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="sign">
          <sprite name="narrow"><image><path>narrow.png</path></image></sprite>
          <sprite name="wide"><image><path>wide.png</path></image></sprite>
          <position><x><centered /></x><y>0</y></position>
        </object>
      </objects>
      <inputs><input button="a"><become object="sign" sprite="wide" /></input></inputs>
    </state>
  </states>
</game>
