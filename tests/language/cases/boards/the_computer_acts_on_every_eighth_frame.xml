<!--
  after 7: cursor.column = 2, cursor.row = 2
  after 8: cursor.column = 3, cursor.row = 2  # across first
  after 16: cursor.column = 3, cursor.row = 1
  after 31: cursor.column = 3  # it picked in the 24th
  after 32: cursor.column = 4  # the elder is worth more
  after 47: cursor.column = 5, cursor.done = 0
  after 48: cursor.done = 1, fox.column = 5, elder.in_play = false, pup.in_play = true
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
          <row>.pfe.</row><row>.....</row>
          <object name="fox" class="fox" char="f">
            <sprite><circle><radius>4</radius></circle></sprite>
            <moves><jump class="geese"><x>-1</x><y>0</y></jump><jump class="geese"><x>1</x><y>0</y></jump></moves>
          </object>
          <object name="pup" class="geese" char="p">
            <sprite name="pup"><circle><radius>3</radius></circle></sprite>
            <moves><step><x>0</x><y>1</y></step></moves>
          </object>
          <object name="elder" class="geese" char="e">
            <sprite name="elder"><circle><radius>3</radius></circle></sprite>
            <moves><step><x>0</x><y>1</y></step></moves>
          </object>
        </map>
        <map name="hand" from="layer">
          <row>.....</row><row>.c...</row>
          <object name="cursor" char="c">
            <sprite><circle><radius>4</radius></circle></sprite>
            <variables><variable name="done">0</variable></variables>
            <actions>
              <action name="space"><trigger action="put" /><pick class="fox" /></action>
              <action name="put"><place /><inc variable="self.done" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="space"><trigger object="cursor" action="space" /></input>
      </inputs>
      <computer>
        <condition object="cursor" variable="done">
          <equal>0</equal><think class="fox" object="cursor" button="space"><depth>1</depth><worth sprite="elder">1.5</worth></think>
        </condition>
      </computer>
    </state>
  </states>
</game>
