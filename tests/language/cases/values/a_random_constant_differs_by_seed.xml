<!--
  # MT19937 from 5489 begins 0.8147, and 16.29 floors to 16
  after 0: ball.width = 32, ball.vx = 8, label.pixels = sixteen.pixels
  tap r
  after 1: ball.width = 32, ball.x = 8  # a new game does not draw it again
  seed 1
  after 0: ball.width = 16, ball.vx = 4, label.pixels = eight.pixels  # from 1 it begins 0.4170
  after 0: label.pixels != sixteen.pixels
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables>
    <variable name="luck">
      <formula><floor><value><random><min>0</min><max>20</max></random></value></floor></formula>
    </variable>
  </variables>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><circle><radius>luck</radius></circle></sprite>
          <position><x>0</x><y>50</y></position>
          <velocity><x>luck / 2</x></velocity>
        </object>
        <object name="label">
          <sprite><text><number>luck</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>100</y></position>
        </object>
        <object name="sixteen">
          <sprite><text><content>16</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>120</y></position>
        </object>
        <object name="eight">
          <sprite><text><content>8</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>140</y></position>
        </object>
      </objects>
      <inputs><input button="r"><reset /></input></inputs>
    </state>
  </states>
</game>
