<!--
  tap s
  tap d
  after 1: log.rows = 2, post.1 = absent, log.left = 2
  after 2: old.1.row = 4, stone.1.row = 4, stone.1.column = 3, stone.2 = absent, old.2.in_play = false
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables>
            <variable name="rows">0</variable>
            <variable name="left">0</variable>
          </variables>
        </object>
        <map name="pit">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>___</row>
          <row>o__</row>
          <row>oo_</row>
          <row>oo_</row>
          <group name="rock" class="rock">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <group name="old" char="o" />
            <group name="stone" char="s" />
          </group>
          <object name="post">
            <shape><row>s</row><row>s</row><row>s</row></shape>
            <collisions><collision edge="bottom"><settle /><count class="rock" into="log.left" /></collision></collisions>
            <actions><action name="drop"><slide direction="down" /></action></actions>
          </object>
          <checks><full class="rock"><clear /><collapse /><inc variable="log.rows" /></full></checks>
        </map>
      </objects>
      <inputs>
        <input button="s"><spawn object="post"><column>3</column><row>1</row></spawn></input>
        <input button="d"><trigger object="post" action="drop" /></input>
      </inputs>
    </state>
  </states>
</game>
