<!--
  after 1: hero.column = 1, hero.row = 1, hero.position = 0 0, log.edges = 0  # the window's edge is not the map's
  tap l
  after 2: hero.column = 1, log.edges = 1, log.hops = 0
  tap r
  after 3: hero.column = 2, coin.in_play = false, log.hops = 1  # the coin left, so the step went on
  tap r
  after 4: hero.column = 3, mist.column = 3, hero.position = 20 0
  tap r
  after 5: hero.column = 3, log.hops = 2, log.order = 12, log.point = 35, log.normal = -1
  tap j
  after 6: hero.column = 5  # only the destination matters
  tap d
  after 7: hero.column = 3, hero.row = 2
  tap b
  after 8: hero.column = 1, hero.row = 1, coin.column = 2, coin.in_play = true
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables>
            <variable name="edges">0</variable>
            <variable name="hops">0</variable>
            <variable name="order">0</variable>
            <variable name="point">0</variable>
            <variable name="normal">0</variable>
          </variables>
        </object>
        <map name="yard">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>Hc~#_</row>
          <row>_____</row>
          <object name="hero" class="hero" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <collisions>
              <collision edge="left"><inc variable="log.edges" /></collision>
              <collision object="mist"><through /></collision>
              <collision object="wall" side="right"><set variable="log.order">1</set><set variable="log.point">touch.x</set><set variable="log.normal">touch.normal.x</set></collision>
            </collisions>
            <actions>
              <action name="left"><hop direction="left" /><inc variable="log.hops" /></action>
              <action name="right"><hop direction="right" /><inc variable="log.hops" /></action>
              <action name="jump"><hop direction="right">2</hop></action>
              <action name="down"><hop direction="down-left"><x>2</x><y>1</y></hop></action>
            </actions>
          </object>
          <object name="coin" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <collisions><collision class="hero"><despawn /></collision></collisions>
          </object>
          <object name="mist" char="~">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
          <object name="wall" char="#">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <collisions><collision class="hero" side="left"><set variable="log.order">10 * log.order + 2</set></collision></collisions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="l"><trigger object="hero" action="left" /></input>
        <input button="r"><trigger object="hero" action="right" /></input>
        <input button="j"><trigger object="hero" action="jump" /></input>
        <input button="d"><trigger object="hero" action="down" /></input>
        <input button="b"><reset object="yard" /></input>
      </inputs>
    </state>
  </states>
</game>
