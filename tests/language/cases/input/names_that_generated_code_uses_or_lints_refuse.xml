<!--
  # The action's function would be `game`, its draw would be `foo`, and the class would be a constant in lower case.
  # The <settle> does nothing off a cell map, so nothing is left to do on the press alone.
  press a
  after 1: game.foo = 3, game.x = 2
-->
<game>
  <window name="case"><width>100</width><height>100</height></window>
  <states>
    <state name="main">
      <objects>
        <object name="game" class="1ª">
          <sprite><circle><radius>2</radius></circle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="foo">0</variable></variables>
          <actions>
            <action name="+">
              <set variable="self.foo"><random min="3" max="3" /></set>
              <move direction="right">2</move>
              <settle />
            </action>
          </actions>
        </object>
      </objects>
      <inputs><input button="a"><trigger object="game" action="+" /></input></inputs>
      <conditions><condition class="1ª"><remaining>0</remaining><pop /></condition></conditions>
    </state>
  </states>
</game>
