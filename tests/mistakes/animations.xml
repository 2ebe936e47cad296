<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <animation><interval>0</interval><frame sprite="x" /><frame sprite="y" /></animation>
                          <!-- ^ error: `<interval>` must be above 0, but it is 0 -->
        </object>
        <object name="b">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <animation><interval>1</interval><frame sprite="x" /><frame sprite="y" /><frame sprite="z" /></animation>
                                                                                             <!-- ^ error: the object has no sprite named `z` | did you mean `x`? -->
        </object>
        <object name="c">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>**</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <animation><interval>1</interval><frame sprite="x" /><frame sprite="y" /></animation>
     <!-- ^ error: the frames of an animation must be one size, but one is 1 by 1 and another 2 by 1 -->
        </object>
        <object name="d">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <animation><interval>1</interval><frame sprite="x" /><frame sprite="y" /></animation>
                                                                         <!-- ^ error: `y` cannot be a frame: only lines, polygons, bitmaps and SVGs can -->
        </object>
        <object name="e">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="z"><bitmap><row>*</row></bitmap></sprite>
     <!-- ^ error: the object's animation never shows this sprite -->
          <position><x>0</x><y>0</y></position>
          <animation><interval>1</interval><frame sprite="x" /><frame sprite="y" /></animation>
        </object>
        <object name="f">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <animation><interval>1</interval><frame sprite="x" /><frame sprite="y" /></animation>
     <!-- ^ error: this `<animation>` needs a `name`, since its object has several looks -->
          <animation name="n"><interval>1</interval><frame sprite="x" /><frame sprite="y" /></animation>
        </object>
      </objects>
    </state>
  </states>
</game>
