<!--
  tap s
  after 1: fox.moves = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="bank">
          <tile><width>10</width><height>10</height></tile>
          <position><x>100</x><y>0</y></position>
          <columns>1</columns>
          <rows>1</rows>
          <cells />
          <group name="goose" class="goose">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>f..</row>
          <object name="fox" class="fox" char="f">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <moves><jump class="goose"><x>1</x><y>0</y></jump></moves>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="s"><spawn object="goose" into="board"><column>2</column><row>1</row></spawn></input>
      </inputs>
    </state>
  </states>
</game>
