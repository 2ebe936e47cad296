<!-- Tic-tac-toe. -->
<game>
  <window name="tic_tac_toe"><width>160</width><height>160</height></window>
  <states>
    <state name="playing">
      <objects>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <columns>3</columns><rows>3</rows>
          <group name="cross" class="cross">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves />
          </group>
          <group name="nought" class="nought">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves />
          </group>
          <checks><line><atleast>3</atleast><clear /></line></checks>
        </map>
      </objects>
    </state>
  </states>
</game>
