<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a" class="foe">
          <sprite><svg><path>dot.svg</path><hide>nothing</hide></svg></sprite>
                        <!-- ^ warning: nothing in `dot.svg` has the id `nothing` -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite><text><content>A</content><size>8</size><font>missing.ttf</font></text></sprite>
                                                           <!-- ^ warning: there is no font file `missing.ttf`, so the built-in pixel font is used -->
          <position><x>0</x><y>0</y></position>
        </object>
        <group name="c">
   <!-- ^ warning: texts and images take no room in a grid, so only its padding spaces them -->
          <columns>2</columns>
          <rows>1</rows>
          <sprite><text><content>A</content><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
          <position><x>0</x><y>0</y></position>
        </group>
        <object name="d">
          <sprite><circle><radius>5 + self.roll</radius></circle></sprite>
                                 <!-- ^ warning: `self.roll` has not been drawn yet when this is worked out, so it reads 0 | a `<random>` in one of the game's variables is drawn first -->
          <position><x>0</x><y>0</y></position>
          <variables><variable name="roll"><random min="1" max="6" /></variable></variables>
        </object>
      </objects>
      <conditions><condition class="feo"><remaining>0</remaining></condition></conditions>
                               <!-- ^ warning: no object has the class `feo` | did you mean `foe`? -->
    </state>
  </states>
</game>
