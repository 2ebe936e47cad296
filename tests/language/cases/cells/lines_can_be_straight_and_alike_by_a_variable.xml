<!--
  tap s
  after 1: log.lines = 1, ace.1.in_play = false, twin.1.in_play = false, odd.1.in_play = true, twin.2.in_play = true
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables><variable name="lines">0</variable></variables>
        </object>
        <map name="jar">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>ato</row>
          <row>__t</row>
          <group name="tiles">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions><action name="ask"><settle /></action></actions>
            <group name="ace" char="a">
              <variables><variable name="tint">1</variable></variables>
            </group>
            <group name="twin" char="t">
              <variables><variable name="tint">1</variable></variables>
            </group>
            <group name="odd" char="o">
              <variables><variable name="tint">2</variable></variables>
            </group>
          </group>
          <checks><line><atleast>2</atleast><straight /><alike variable="tint" /><clear /><inc variable="log.lines" /></line></checks>
        </map>
      </objects>
      <inputs><input button="s"><trigger object="odd" action="ask" /></input></inputs>
    </state>
  </states>
</game>
