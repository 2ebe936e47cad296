<!--
  tap r
  after 1: cursor.position = 10 0, log.pieces = 0  # another map neither blocks nor touches
  after 10: log.shots = 1, log.pieces = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="log">
          <variables>
            <variable name="pieces">0</variable>
            <variable name="shots">0</variable>
          </variables>
        </object>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>_t</row>
          <object name="target" char="t">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <collisions>
              <collision object="cursor"><inc variable="log.pieces" /></collision>
              <collision object="shot"><inc variable="log.shots" /><despawn object="shot" /></collision>
            </collisions>
          </object>
        </map>
        <map name="above">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>c_</row>
          <object name="cursor" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <collisions />
            <actions><action name="right"><hop direction="right" /></action></actions>
          </object>
        </map>
        <object name="shot">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>40</y></position>
          <velocity><y>-5</y></velocity>
          <collisions />
        </object>
      </objects>
      <inputs><input button="r"><trigger object="cursor" action="right" /></input></inputs>
    </state>
  </states>
</game>
