<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><image><path>missing.png</path></image></sprite>
                          <!-- ^ error: there is no file `missing.png` -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite><image><path>../language/cases/pictures/flag.png</path></image></sprite>
                          <!-- ^ error: `../language/cases/pictures/flag.png` leads outside the game's folder and its `assets` folder -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="c">
          <sprite><svg><path>dot.svg</path><x>0</x></svg></sprite>
             <!-- ^ error: this `<svg>` needs all of `<x>`, `<y>`, `<width>` and `<height>`, or none of them -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="d">
          <sprite><svg><path>dot.svg</path><x>0</x><y>0</y><width>0</width><height>1</height></svg></sprite>
                        <!-- ^ error: an SVG's width must be above 0, not 0 -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="e">
          <sprite><svg><path>dot.svg</path><x>3</x><y>3</y><width>2</width><height>2</height></svg></sprite>
                        <!-- ^ error: the part is outside the drawing, which runs from (0, 0) to (4, 4) -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="f">
          <sprite><svg><path>dot.svg</path><scale>0</scale></svg></sprite>
                                             <!-- ^ error: `<scale>` must be above 0, but it is 0 -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="g">
          <sprite><svg><path>dot.svg</path><scale><random><min>1</min><max>2</max></random></scale></svg></sprite>
                                      <!-- ^ error: `<scale>` cannot depend on a `<random>`, because the picture is made while generating -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="h">
          <sprite><text><content>A</content><size><random><min>8</min><max>9</max></random></size></text></sprite>
                                       <!-- ^ error: `<size>` cannot depend on a `<random>`, because the picture is made while generating -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="i">
          <sprite><image><path>dot.svg</path></image></sprite>
                          <!-- ^ error: cannot read `dot.svg` as a PNG or JPEG image: The image format could not be determined -->
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
