<!--
  after 16: cursor.column = 3, cursor.row = 1, cursor.done = 0
  after 24: cursor.done = 1, board.disc.1.column = 3, board.disc.1.row = 2
-->
<game>
  <window name="case"><width>100</width><height>100</height></window>
  <kit>
    <map name="layer">
      <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position><cells />
    </map>
  </kit>
  <states>
    <state name="main">
      <objects>
        <map name="board" from="layer">
          <row>....</row><row>....</row><row>..r.</row><row>..r.</row>
          <group name="disc" class="disc">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><fall /></moves>
          </group>
          <group name="rival" class="rival" char="r">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><fall /></moves>
          </group>
          <checks><line><atleast>3</atleast><clear /></line></checks>
        </map>
        <map name="hand" from="layer">
          <row>c...</row><row>....</row><row>....</row><row>....</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="space"><put class="disc" /><inc variable="self.done" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="space"><trigger object="cursor" action="space" /></input>
      </inputs>
      <computer>
        <condition object="cursor" variable="done">
          <equal>0</equal><think class="disc" object="cursor" button="space"><depth>2</depth></think>
        </condition>
      </computer>
    </state>
  </states>
</game>
