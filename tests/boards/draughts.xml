<!-- English draughts. Black moves first. -->
<game>
  <window name="draughts"><width>160</width><height>160</height></window>
  <states>
    <state name="playing">
      <objects>
        <map name="board">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>-b-b-b-b</row>
          <row>b-b-b-b-</row>
          <row>-b-b-b-b</row>
          <row>--------</row>
          <row>--------</row>
          <row>w-w-w-w-</row>
          <row>-w-w-w-w</row>
          <row>w-w-w-w-</row>
          <group name="black" class="black" char="b">
            <sprite name="man"><circle><radius>3</radius></circle></sprite>
            <sprite name="king"><circle><radius>5</radius></circle></sprite>
            <moves>
              <forced />
              <step><x>-1</x><y>1</y></step>
              <step><x>1</x><y>1</y></step>
              <jump class="white"><x>-1</x><y>1</y></jump>
              <jump class="white"><x>1</x><y>1</y></jump>
              <promote sprite="king"><row>8</row></promote>
            </moves>
            <moves sprite="king">
              <forced />
              <step><x>1</x><y>1</y></step><jump class="white"><x>1</x><y>1</y></jump>
              <step><x>-1</x><y>1</y></step><jump class="white"><x>-1</x><y>1</y></jump>
              <step><x>1</x><y>-1</y></step><jump class="white"><x>1</x><y>-1</y></jump>
              <step><x>-1</x><y>-1</y></step><jump class="white"><x>-1</x><y>-1</y></jump>
            </moves>
          </group>
          <group name="white" class="white" char="w">
            <sprite name="man"><circle><radius>3</radius></circle></sprite>
            <sprite name="king"><circle><radius>5</radius></circle></sprite>
            <moves>
              <forced />
              <step><x>-1</x><y>-1</y></step>
              <step><x>1</x><y>-1</y></step>
              <jump class="black"><x>-1</x><y>-1</y></jump>
              <jump class="black"><x>1</x><y>-1</y></jump>
              <promote sprite="king"><row>1</row></promote>
            </moves>
            <moves sprite="king">
              <forced />
              <step><x>1</x><y>1</y></step><jump class="black"><x>1</x><y>1</y></jump>
              <step><x>-1</x><y>1</y></step><jump class="black"><x>-1</x><y>1</y></jump>
              <step><x>1</x><y>-1</y></step><jump class="black"><x>1</x><y>-1</y></jump>
              <step><x>-1</x><y>-1</y></step><jump class="black"><x>-1</x><y>-1</y></jump>
            </moves>
          </group>
        </map>
      </objects>
    </state>
  </states>
</game>
