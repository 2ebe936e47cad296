<!--
  after 1: log.rounds = 0  # only a settle asks
  tap s
  after 2: log.rounds = 2, log.left = 2, green.1.row = 3, green.1.column = 1, green.2.row = 3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables>
            <variable name="rounds">0</variable>
            <variable name="left">0</variable>
          </variables>
        </object>
        <map name="jar">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>g_r</row>
          <row>brg</row>
          <row>rbb</row>
          <group name="gems" class="gem">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions><action name="ask"><settle /></action></actions>
            <group name="red" char="r" />
            <group name="green" char="g" />
            <group name="blue" char="b" />
          </group>
          <checks>
            <line class="gem"><atleast>3</atleast><clear /><fall /><inc variable="log.rounds" /><count class="gem" into="log.left" /></line>
          </checks>
        </map>
      </objects>
      <inputs><input button="s"><trigger object="green.1" action="ask" /></input></inputs>
    </state>
  </states>
</game>
