<!--
  after 1: g.n = 1, g.read = 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="g"><variables><variable name="n">0</variable><variable name="read">0</variable></variables></object>
        <map name="b">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>xy</row>
          <object name="x" class="x" char="x">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
          <group name="y" char="y">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
      </objects>
      <conditions>
        <condition class="x" variable="moves" total="sum">
          <atmost>0</atmost><set variable="g.n">1</set><set variable="g.read">5 + b.y.1.moves</set>
        </condition>
      </conditions>
    </state>
  </states>
</game>
