<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
          <mirror>left</mirror>
     <!-- ^ error: an object cannot have both `<mirror>` and `<heading>` -->
        </object>
        <object name="b">
          <sprite><text><content>A</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><type>pixel</type></collisions>
                       <!-- ^ error: a text or an image cannot have pixel collisions -->
        </object>
        <object name="c">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><type>pixel</type><hitbox><circle><radius>1</radius></circle></hitbox></collisions>
                       <!-- ^ error: an object with a `<hitbox>` cannot have pixel collisions -->
        </object>
        <object name="d">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><solid char="*" /></collisions>
                 <!-- ^ error: `<solid>` needs `<type>pixel</type>` -->
        </object>
        <object name="e">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><type>pixel</type><solid char="*" /></collisions>
                                   <!-- ^ error: `<solid>` needs every sprite of its object to be a bitmap -->
        </object>
        <object name="f">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><type>pixel</type><solid char="x" /></collisions>
                                                <!-- ^ error: the bitmap has no colour for `x` | did you mean `*`? -->
        </object>
        <object name="g">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions><hitbox><rectangle><width>0</width><height>1</height></rectangle></hitbox></collisions>
                                           <!-- ^ error: `<width>` must be above 0, but it is 0 -->
        </object>
      </objects>
    </state>
  </states>
</game>
