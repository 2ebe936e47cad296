<!--
  after 3: log.made = 3
  tap k
  after 40: log.made = 40, post.1.column = 2
  tap r
  after 41: hero.column = 1  # the post still blocks, though dozens of copies have left round it
  tap x
  tap r
  after 42: hero.column = 2
  steady 40
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables><variable name="made">0</variable></variables>
          <timers>
            <timer><every>0.1</every><despawn object="spark" /><spawn object="spark"><column>3</column><row>1</row></spawn><inc variable="log.made" /></timer>
          </timers>
        </object>
        <map name="lane">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>H__</row>
          <object name="hero" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions><action name="right"><hop direction="right" /></action></actions>
          </object>
          <object name="post">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
          <object name="spark">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="k"><spawn object="post"><column>2</column><row>1</row></spawn></input>
        <input button="r"><trigger object="hero" action="right" /></input>
        <input button="x"><despawn object="post" /></input>
      </inputs>
    </state>
  </states>
</game>
