<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><collision><land /></collision></collisions>
          <actions>
            <action name="a">
              <leap>1</leap>
         <!-- ^ error: `<leap>` needs its object to have a downward `<acceleration>` and a rule with `<land />` -->
              <turn direction="left">1</turn>
         <!-- ^ error: `<turn>` needs `main.a` to have `<heading>` -->
              <thrust>1</thrust>
         <!-- ^ error: `<thrust>` needs `main.a` to have `<heading>` -->
              <swing direction="clockwise"><degrees>1</degrees><seconds>1</seconds></swing>
         <!-- ^ error: `<swing>` needs `main.a` to have `<heading>` -->
            </action>
          </actions>
        </object>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <acceleration><y>1</y></acceleration>
          <actions><action name="a"><leap>1</leap></action></actions>
                               <!-- ^ error: `<leap>` needs its object to have a downward `<acceleration>` and a rule with `<land />` -->
          <collisions><collision><hole>1</hole></collision></collisions>
                            <!-- ^ error: `<hole>` needs its object to be one picture of lines, polygons or a bitmap, with no `<heading>` or `<mirror>` -->
        </object>
        <object name="c">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <mirror>left</mirror>
          <collisions><collision><hole>1</hole></collision></collisions>
                            <!-- ^ error: `<hole>` needs its object to be one picture of lines, polygons or a bitmap, with no `<heading>` or `<mirror>` -->
        </object>
        <object name="d">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
          <collisions><collision><hole>1</hole></collision></collisions>
                            <!-- ^ error: `<hole>` needs its object to be one picture of lines, polygons or a bitmap, with no `<heading>` or `<mirror>` -->
        </object>
        <object name="e">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><collision><hole>1</hole></collision></collisions>
                            <!-- ^ error: `<hole>` needs its object to be one picture of lines, polygons or a bitmap, with no `<heading>` or `<mirror>` -->
        </object>
      </objects>
    </state>
  </states>
</game>
