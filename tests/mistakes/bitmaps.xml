<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><bitmap><row>**</row><row>*</row></bitmap></sprite>
                                       <!-- ^ error: row 2 of this bitmap has a width of 1, but the first has 2 -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite><bitmap><row>*.</row><row>.x</row></bitmap></sprite>
                                        <!-- ^ error: the `x` in row 2, column 2 of this bitmap has no colour | add `<color char="x">`, or write `.` for a clear pixel -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="c">
          <sprite><bitmap><row>*</row><scale>0.4</scale></bitmap></sprite>
                                        <!-- ^ error: a bitmap's scale must be at least 1, but it is 0.4 -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="d">
          <sprite><bitmap><row></row><row></row></bitmap></sprite>
                     <!-- ^ error: a bitmap's row cannot be empty -->
                                <!-- ^ error: a bitmap's row cannot be empty -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="e">
          <sprite><bitmap><row>*</row><scale>1e9</scale></bitmap></sprite>
             <!-- ^ error: this bitmap is larger than the limit of 4096 pixels each way -->
                                        <!-- ^ error: a bitmap's scale must be at most 4096, but it is 1000000000 -->
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
