<!--
  tap p
  after 1: cur.n = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="side">
          <tile><width>10</width><height>10</height></tile>
          <position><x>100</x><y>0</y></position>
          <cells />
          <row>i</row>
          <object name="icon" class="disc" char="i">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
        </map>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <columns>3</columns>
          <rows>1</rows>
          <cells />
          <group name="discs" class="disc">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <map name="top">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>c..</row>
          <object name="cur" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <variables><variable name="n">0</variable></variables>
            <actions><action name="p"><put class="disc" /><inc variable="self.n" /></action></actions>
          </object>
        </map>
      </objects>
      <inputs><input button="p"><trigger object="cur" action="p" /></input></inputs>
    </state>
  </states>
</game>
