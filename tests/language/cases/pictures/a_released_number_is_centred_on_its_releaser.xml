<!--
  tap a
  after 1: pooled.position = like.position, popup.1.position = like.position, banner.1.position = like.position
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
          <position><x><centered>105</centered></x><y><centered>55</centered></y></position>
        </object>
        <object name="pooled">
          <sprite><text><number>n.v</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
        </object>
        <object name="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>50</y></position>
          <actions>
            <action name="burst">
              <release object="pooled" />
              <release object="popup" />
              <release object="banner" />
            </action>
          </actions>
        </object>
      </objects>
      <inputs><input button="a"><trigger object="foe" action="burst" /></input></inputs>
    </state>
  </states>
</game>
