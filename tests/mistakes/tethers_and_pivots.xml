<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite><tether from="a" to="nothing" /></sprite>
                                  <!-- ^ error: no object is named `nothing` | expected one of `a`, `b`, `c`, `d`, `e`, `f` -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="c">
          <sprite><tether from="a" to="a" /></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
     <!-- ^ error: a tether cannot have a `<heading>` -->
        </object>
        <object name="d">
          <sprite name="one"><tether from="a" to="a" /></sprite>
     <!-- ^ error: a tether cannot be one of several looks -->
          <sprite name="two"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="e">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <pivot><x>0</x><y>0</y></pivot>
     <!-- ^ error: a `<pivot>` needs a `<heading>`, and a picture of lines, polygons, a bitmap or an SVG -->
        </object>
        <object name="f">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
          <pivot><x>0</x><y>0</y></pivot>
     <!-- ^ error: a `<pivot>` needs a `<heading>`, and a picture of lines, polygons, a bitmap or an SVG -->
        </object>
      </objects>
    </state>
  </states>
</game>
