<!--
  tap a
  # the move is not swept
  after 1: a.position = 30 1, a.velocity = 0 1, a.active = 1, bees.2.position = 14 98, asleep.position = 0 155
  tap r
  after 2: bees.2.position = 10 100
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><y>1</y></velocity>
          <timers><timer><after>0</after><move direction="right">30</move></timer></timers>
          <collisions><collision class="wall"><die /></collision></collisions>
        </object>
        <object name="wall" class="wall">
          <sprite><rectangle><width>2</width><height>50</height></rectangle></sprite>
          <position><x>15</x><y>0</y></position>
          <collisions />
        </object>
        <group name="bees">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>100</y></position>
          <member><position><x>0</x></position></member>
          <member><position><x>10</x></position></member>
        </group>
        <object name="asleep">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>150</y></position>
          <active>false</active>
        </object>
      </objects>
      <inputs>
        <input button="a"><shift object="bees"><x>4</x><y>-2</y></shift><shift object="asleep"><y>5</y></shift></input>
        <input button="r"><reset object="bees" /></input>
      </inputs>
    </state>
  </states>
</game>
