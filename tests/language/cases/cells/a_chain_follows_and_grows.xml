<!--
  tap l
  after 1: log.turns = 0  # its first link is that way
  tap r
  after 2: head.column = 4, tail.2.column = 3, tail.1.column = 2
  tap d
  after 3: head.position = 30 10, tail.2.position = 30 0, tail.1.position = 20 0
  tap g
  tap w
  after 4: head.position = 20 10, tail.2.position = 30 10, tail.1.position = 30 0, tail.2.1.position = 20 0  # a draw of 0.81
  tap u
  after 5: head.position = 20 0, tail.2.1.position = 30 0, log.bites = 0  # the last link gives way
  tap g
  tap r
  after 6: head.position = 20 0, log.bites = 1  # but not when the chain is about to grow
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables>
            <variable name="turns">0</variable>
            <variable name="bites">0</variable>
          </variables>
        </object>
        <map name="field">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>ooH__</row>
          <row>_____</row>
          <group name="tail" char="o">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <object name="head" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <chain object="tail" />
            <collisions><collision object="tail"><inc variable="log.bites" /></collision></collisions>
            <actions>
              <action name="back"><go direction="left">1</go><inc variable="log.turns" /></action>
              <action name="right"><hop direction="right" /></action>
              <action name="down"><hop direction="down" /></action>
              <action name="left"><hop direction="left" /></action>
              <action name="up"><hop direction="up" /></action>
              <action name="grow"><grow /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="l"><trigger object="head" action="back" /></input>
        <input button="r"><trigger object="head" action="right" /></input>
        <input button="d"><trigger object="head" action="down" /></input>
        <input button="w"><trigger object="head" action="left" /></input>
        <input button="u"><trigger object="head" action="up" /></input>
        <input button="g"><trigger object="head" action="grow" /></input>
      </inputs>
    </state>
  </states>
</game>
