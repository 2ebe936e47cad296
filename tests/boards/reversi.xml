<!-- Reversi. Black moves first. -->
<game>
  <window name="reversi"><width>160</width><height>160</height></window>
  <states>
    <state name="playing">
      <objects>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>--------</row>
          <row>--------</row>
          <row>--------</row>
          <row>---wb---</row>
          <row>---bw---</row>
          <row>--------</row>
          <row>--------</row>
          <row>--------</row>
          <group name="black" class="black" char="b">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><flank class="white" /></moves>
          </group>
          <group name="white" class="white" char="w">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><flank class="black" /></moves>
          </group>
        </map>
      </objects>
    </state>
  </states>
</game>
