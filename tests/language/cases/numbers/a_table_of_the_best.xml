<!--
  tap a
  tap a
  after 1: table.1.level = 1, table.2.level = 2, table.3.score = 0  # an equal score ranks lower
  tap b
  after 2: table.1.score = 50, table.1.level = 3, table.2.level = 1, table.3.level = 2, table.1.rank = 9
  after 2: table.2.pixels = thirty.pixels, table.1.pixels != thirty.pixels  # each member shows its own
  tap a
  tap r
  after 3: table.3.level = 2, tally.level = 0  # no place was below 30, and a new game leaves the table alone
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <group name="table">
      <sprite><text><number>table.score</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
      <position><x>0</x></position>
      <variables>
        <variable name="score">0</variable>
        <variable name="level">0</variable>
        <variable name="rank">9</variable>
      </variables>
      <member><position><y>0</y></position></member>
      <member><position><y>20</y></position></member>
      <member><position><y>40</y></position></member>
    </group>
  </objects>
  <keeps><keep object="table" /></keeps>
  <states>
    <state name="main">
      <shows><show object="table" /></shows>
      <objects>
        <object name="tally">
          <variables><variable name="score">0</variable><variable name="level">0</variable></variables>
        </object>
        <object name="thirty">
          <sprite><text><content>30</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>50</x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <set variable="tally.score">30</set>
          <inc variable="tally.level" />
          <rank variable="tally.score" into="table" />
        </input>
        <input button="b">
          <set variable="tally.score">50</set>
          <inc variable="tally.level" />
          <rank variable="tally.score" into="table" />
        </input>
        <input button="r"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
