<!--
  tap s
  tap d
  after 20: a.position = 10 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="m">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>....</row>
          <group name="s" class="s" char="s">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <maze map="m"><wall class="s" /></maze>
          <actions><action name="d"><go direction="right">2</go></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="d"><trigger object="a" action="d" /></input>
        <input button="s"><spawn object="s"><column>3</column><row>1</row></spawn></input>
      </inputs>
    </state>
  </states>
</game>
