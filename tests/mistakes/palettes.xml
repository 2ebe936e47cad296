<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <styles><style name="bug"><color>color.red</color></style></styles>
  <paths><path name="p"><speed>1</speed><step><x>1</x><y>1</y><become style="bug" /></step></path></paths>
                                                                        <!-- ^ error: a change of palette in a path needs `object=` -->
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><bitmap style="bug"><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <timers><timer><after>0</after><become style="bgu" /></timer></timers>
                                                   <!-- ^ error: no style is named `bgu` | did you mean `bug`? -->
        </object>
        <object name="b">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <timers><timer><after>0</after><become style="bug" /></timer></timers>
                                                   <!-- ^ error: `main.b` has no bitmap that takes its colours from a style -->
        </object>
        <object name="c">
          <sprite><bitmap style="bug"><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
          <timers><timer><after>0</after><become style="bug" /></timer></timers>
                                                   <!-- ^ error: `main.c` has a `<heading>`, so it cannot change its palette -->
        </object>
      </objects>
    </state>
  </states>
</game>
