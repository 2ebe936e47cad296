<!--
  tap t
  after 1: tee.1.column = 2, stone.1.position = 20 10, stone.2.position = 10 20, stone.4.position = 30 20
  tap c
  after 2: stone.1.position = 30 20, stone.2.position = 20 10, stone.4.position = 20 30
  tap l
  after 3: tee.1.column = 0, stone.3.position = 0 20  # its square hangs off the map
  tap a
  after 4: tee.1.column = 1, tee.1.row = 2, stone.2.position = 0 20  # 1 to 0 by (1, 0)
  tap x
  after 5: stone.1 = absent
  tap i
  tap c
  after 6: bar.1.row = 1, stone.1.position = 20 0, stone.4.position = 20 30
  tap l
  tap c
  after 7: bar.1.column = 1, stone.1.position = 30 20, stone.4.position = 0 20  # 1 to 2 by (2, 0)
  tap x
  after 8: log.turns = 4
  tap p
  tap c
  after 9: stone.1.position = 20 10, stone.2.position = 20 20  # a pair keeps its bottom left cell
  tap c
  after 10: stone.1.position = 30 20, stone.2.position = 20 20
  tap x
  after 11: log.turns = 6
  tap n
  after 12: chip.1.position = 100 0
  tap k
  after 13: log.turns = 6, chip.1.position = 100 0  # nothing fits, so it is refused
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables><variable name="turns">0</variable></variables>
        </object>
        <map name="pit">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <columns>5</columns><rows>5</rows>
          <group name="stone" char="s">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <group name="shapes">
            <actions>
              <action name="cw"><turn direction="clockwise" /><inc variable="log.turns" /></action>
              <action name="ccw"><turn direction="counterclockwise" /><inc variable="log.turns" /></action>
              <action name="left"><slide direction="left" /></action>
            </actions>
            <group name="tee">
              <shape><row>.s.</row><row>sss</row><row>...</row></shape>
            </group>
            <group name="bar">
              <shape><row>....</row><row>ssss</row><row>....</row><row>....</row></shape>
            </group>
            <group name="pair">
              <shape><row>ss</row></shape>
            </group>
          </group>
        </map>
        <map name="slot">
          <tile><width>10</width><height>10</height></tile>
          <position><x>100</x><y>0</y></position>
          <cells />
          <columns>2</columns><rows>1</rows>
          <group name="chip" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <object name="wedged">
            <shape><row>cc</row></shape>
            <actions><action name="cw"><turn direction="clockwise" /><inc variable="log.turns" /></action></actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="t"><spawn object="tee"><column>2</column><row>2</row></spawn></input>
        <input button="i"><spawn object="bar"><column>1</column><row>1</row></spawn></input>
        <input button="p"><spawn object="pair"><column>3</column><row>3</row></spawn></input>
        <input button="n"><spawn object="wedged" /></input>
        <input button="k"><trigger object="wedged" action="cw" /></input>
        <input button="c"><trigger object="shapes" action="cw" /></input>
        <input button="a"><trigger object="shapes" action="ccw" /></input>
        <input button="l"><trigger object="shapes" action="left" /></input>
        <input button="x"><despawn object="shapes" /></input>
      </inputs>
    </state>
  </states>
</game>
