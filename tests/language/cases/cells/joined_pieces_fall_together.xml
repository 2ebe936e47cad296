<!--
  tap s
  after 1: half.1.look = east, half.2.look = west
  tap d
  after 2: half.1.row = 2, half.2.row = 2, half.1.look = east  # the post holds up both
  tap x
  tap a
  after 3: half.1.look = single, half.1.row = 3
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
          <row>___</row>
          <row>___</row>
          <row>_pp</row>
          <group name="post" char="p">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions><action name="ask"><settle /></action></actions>
          </group>
          <object name="half" class="half" char="h">
            <sprite name="single"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <sprite name="west"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <sprite name="east"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <sprite name="north"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <sprite name="south"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <joins>
              <alone sprite="single" /><left sprite="west" /><right sprite="east" />
              <up sprite="north" /><down sprite="south" />
            </joins>
          </object>
          <object name="pill">
            <shape><row>hh</row></shape>
            <actions><action name="rest"><settle /></action></actions>
          </object>
          <checks><line><atleast>2</atleast><fall class="half" /></line></checks>
        </map>
      </objects>
      <inputs>
        <input button="s"><spawn object="pill"><column>1</column><row>1</row></spawn></input>
        <input button="d"><trigger object="pill" action="rest" /></input>
        <input button="x"><despawn object="half.2" /></input>
        <input button="a"><trigger object="post.1" action="ask" /></input>
      </inputs>
    </state>
  </states>
</game>
