<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths>
    <path name="a"><speed>0</speed><home /></path>
                     <!-- ^ error: `<speed>` must be above 0, but it is 0 -->
    <path name="b"><speed>1</speed><home /></path>
    <path name="b"><speed>1</speed><home /></path>
           <!-- ^ error: two paths are named `b` -->
    <path name="c">
      <speed>bee.x</speed>
        <!-- ^ error: `bee.x` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
      <start><x>bee.y</x><y>0</y></start>
           <!-- ^ error: `bee.y` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
      <step><x>1</x><y>1</y><inc variable="self.feul" /></step>
                                      <!-- ^ error: `self` has no variable `feul` | did you mean `fuel`? -->
      <step><x>nothing</x><y>1</y></step>
          <!-- ^ error: no variable is named `nothing` | expected one of `pi`, `window.bottom`, `window.height.center`, `window.left`, `window.right`, `window.top`, `window.width.center` -->
    </path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <object name="bee">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="fuel">0</variable></variables>
          <timers><timer><after>0</after><follow path="c" /></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
