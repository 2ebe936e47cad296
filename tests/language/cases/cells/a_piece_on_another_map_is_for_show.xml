<!--
  tap s
  after 1: log.sent = 0, stone.1.position = 100 0  # it had yet to join
  tap r
  after 5: pair.1.column = 1, pair.1.row = 1  # neither its action nor its timer has run
  tap m
  after 6: log.sent = 1, stone.1.position = 10 0, stone.2.position = 20 0
  tap r
  after 7: pair.1.column = 3, pair.1.row = 2
  tap s
  after 8: log.sent = 1
  tap b
  after 9: log.sent = 1, pair.2.column = 1  # half of it would be off the map
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables><variable name="sent">0</variable></variables>
        </object>
        <map name="tray">
          <tile><width>10</width><height>10</height></tile>
          <position><x>100</x><y>0</y></position>
          <cells />
          <columns>3</columns><rows>1</rows>
        </map>
        <map name="pit">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <columns>4</columns><rows>4</rows>
          <group name="stone" char="s">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <object name="pair">
            <shape><row>ss</row></shape>
            <actions><action name="right"><hop direction="right" /></action></actions>
            <timers><timer><every>0.2</every><hop direction="down" /></timer></timers>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="s"><spawn object="pair" into="tray" /><send object="pair" from="tray" into="pit" /><inc variable="log.sent" /></input>
        <input button="r"><trigger object="pair" action="right" /></input>
        <input button="m"><send object="pair" from="tray" into="pit"><column>2</column><row>1</row></send><inc variable="log.sent" /></input>
        <input button="b"><send object="pair" from="tray" into="pit"><column>4</column><row>1</row></send><inc variable="log.sent" /></input>
      </inputs>
    </state>
  </states>
</game>
