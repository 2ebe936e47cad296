<!--
  tap f
  after 1: seed.1.position = 20 10  # the first draw is 0.81, so the last of the three free cells below row 1
  tap a
  after 2: log.made = 1, seed.2 = absent  # taken
  tap o
  after 3: log.made = 1  # off the map
  tap h
  after 4: seed.2.position = 10 0, log.made = 2  # the cell of the spawner, which has just left it
  tap f
  tap f
  tap f
  after 5: log.made = 4  # the third finds no free cell
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables><variable name="made">0</variable></variables>
        </object>
        <map name="bed">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>_P_</row>
          <row>___</row>
          <group name="seed">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <object name="pod" char="P">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions><action name="burst"><despawn /><spawn object="seed" /><inc variable="log.made" /></action></actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="f"><spawn object="seed"><free><below>1</below></free></spawn><inc variable="log.made" /></input>
        <input button="a"><spawn object="seed"><column>2</column><row>1</row></spawn><inc variable="log.made" /></input>
        <input button="o"><spawn object="seed"><column>4</column><row>1</row></spawn><inc variable="log.made" /></input>
        <input button="h"><trigger object="pod" action="burst" /></input>
      </inputs>
    </state>
  </states>
</game>
