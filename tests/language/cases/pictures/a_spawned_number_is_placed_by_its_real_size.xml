<!--
  tap a
  after 1: popup.1.position = like.position, banner.1.position = 20 30
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="popup">
      <sprite><text><number>n.v</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
    </object>
    <object name="banner">
      <sprite><text><number>n.v</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
      <position><x><centered /></x><y>0</y></position>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="n"><variables><variable name="v">1000</variable></variables></object>
        <object name="like">
          <sprite><text><number>1000</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x><centered>100</centered></x><y><centered>50</centered></y></position>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <spawn object="popup">
            <position><x><centered>100</centered></x><y><centered>50</centered></y></position>
          </spawn>
          <spawn object="banner"><position><x>20</x><y>30</y></position></spawn>
        </input>
      </inputs>
    </state>
  </states>
</game>
