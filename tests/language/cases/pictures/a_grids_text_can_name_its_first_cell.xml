<!--
  tap a
  after 1: table.1.2.width = model.width  # the first cell's score, and then its own
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="table">
          <columns>1</columns>
          <rows>2</rows>
          <padding><y>10</y></padding>
          <sprite>
            <text>
              <number>table.1.1.score</number>
              <number>table.score</number>
              <size>8</size>
              <font>assets/pressstart2p.ttf</font>
            </text>
          </sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="score">1</variable></variables>
        </group>
        <object name="model">
          <sprite><text><content>1000 1</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>50</y></position>
        </object>
      </objects>
      <inputs><input button="a"><set variable="table.1.1.score">1000</set></input></inputs>
    </state>
  </states>
</game>
