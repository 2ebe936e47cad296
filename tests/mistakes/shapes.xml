<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><line><from><x>-1</x><y>0</y></from><to><x>5</x><y>5</y></to></line></sprite>
                            <!-- ^ error: a coordinate in a sprite must be at least 0, but it is -1 -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite>
            <line><from><x>0</x><y>0</y></from><to><x>5</x><y>5</y></to><thickness>0.4</thickness></line>
                                                                              <!-- ^ error: a line's thickness must be at least 1, but it is 0.4 -->
          </sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="c">
          <sprite>
            <polygon>
              <point><x>0</x><y>0</y></point>
              <point><x>5</x><y>-1</y></point>
                           <!-- ^ error: a coordinate in a sprite must be at least 0, but it is -1 -->
              <point><x>5</x><y>5</y></point>
            </polygon>
          </sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="d">
          <sprite><circle><radius>-1</radius></circle></sprite>
                             <!-- ^ error: `<radius>` must be 0 or more, but it is -1 -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="e">
          <sprite><rectangle><width>-1</width><height>5</height></rectangle></sprite>
                               <!-- ^ error: `<width>` must be 0 or more, but it is -1 -->
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
