<!--
  after 1: hen.velocity = 2 0  # 0.8147 picks the last of up, left, down and right
  after 6: hen.position = 28 20  # a dead end: back, with no draw
  after 11: hen.position = 20 18  # 0.1355 picks the first of up, left and down
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>##_##</row>
          <row>_#_#_</row>
          <row>__H_#</row>
          <row>##_##</row>
          <group name="walls" class="wall" char="#">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <object name="hen" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <maze map="yard"><wall class="wall" /></maze>
            <timers><timer><after>0</after><wander>2</wander></timer></timers>
          </object>
        </map>
      </objects>
    </state>
  </states>
</game>
