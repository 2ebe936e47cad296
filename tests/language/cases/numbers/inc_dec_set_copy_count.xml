<!--
  tap a
  after 1: n.a = 7, n.b = -2.5, n.c = 7, n.coins = 3  # there is no floor at 0, and the hidden coin is not in play
  tap b
  after 2: coins.1.worth = 8, coins.2.worth = 7, last.worth = 7  # `set` reaches every member, and `inc` the first
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="a">1</variable>
            <variable name="b">1</variable>
            <variable name="c">0</variable>
            <variable name="coins">0</variable>
          </variables>
        </object>
        <group name="coins" class="coin">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>0</y></position>
          <variables><variable name="worth">1</variable></variables>
          <member><position><x>0</x></position></member>
          <member><position><x>10</x></position></member>
          <member name="last"><position><x>20</x></position></member>
        </group>
        <object name="hidden" class="coin">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <active>false</active>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <inc variable="n.a" />
          <inc variable="n.a">5</inc>
          <dec variable="n.b" />
          <dec variable="n.b">2.5</dec>
          <copy variable="n.a" into="n.c" />
          <count class="coin" into="n.coins" />
        </input>
        <input button="b"><set variable="coins.worth">7</set><inc variable="coins.worth" /></input>
      </inputs>
    </state>
  </states>
</game>
