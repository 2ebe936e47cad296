<!-- Four in a row, on seven columns of six. -->
<game>
  <window name="four_in_a_row"><width>160</width><height>160</height></window>
  <states>
    <state name="playing">
      <objects>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <columns>7</columns><rows>6</rows>
          <group name="first" class="first">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><fall /></moves>
          </group>
          <group name="second" class="second">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><fall /></moves>
          </group>
          <checks><line><atleast>4</atleast><clear /></line></checks>
        </map>
      </objects>
    </state>
  </states>
</game>
