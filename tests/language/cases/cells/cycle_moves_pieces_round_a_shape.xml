<!--
  tap s
  tap c
  after 1: a.1.row = 2, b.1.row = 3, c.1.row = 1
  tap c
  after 2: a.1.row = 3, b.1.row = 1, c.1.row = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="jar">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <columns>1</columns><rows>3</rows>
          <object name="a" char="a">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
          <object name="b" char="b">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
          <object name="c" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
          <object name="stack">
            <shape><row>a</row><row>b</row><row>c</row></shape>
            <actions><action name="cycle"><cycle /></action></actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="s"><spawn object="stack" /></input>
        <input button="c"><trigger object="stack" action="cycle" /></input>
      </inputs>
    </state>
  </states>
</game>
