<!--
  tap d
  after 1: cur.column = 3, cur.row = 2
  tap l
  tap r
  tap d
  after 2: cur.column = 3, cur.row = 3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="b">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>x..</row>
          <row>..x</row>
          <row>x.x</row>
          <group name="x" class="x" char="x">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <map name="top">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>c..</row>
          <row>...</row>
          <row>...</row>
          <object name="cur" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions>
              <action name="d"><hop direction="down"><onto class="x" /></hop></action>
              <action name="l"><hop direction="left" /></action>
              <action name="r"><hop direction="right" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="d"><trigger object="cur" action="d" /></input>
        <input button="l"><trigger object="cur" action="l" /></input>
        <input button="r"><trigger object="cur" action="r" /></input>
      </inputs>
    </state>
  </states>
</game>
