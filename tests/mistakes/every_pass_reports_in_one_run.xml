<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables><variable name="a">2 +</variable></variables>
                              <!-- ^ error: expected a number, a name or `(`, but the value ends here -->
  <sounds><sound name="s"><note pitch="X">1</note></sound></sounds>
                                  <!-- ^ error: `X` is not a pitch | write hertz above 0, such as `440`, or a note, such as `C#4` or `Bb2` -->
  <states>
    <state name="main">
      <objects>
        <object name="ship">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocty />
     <!-- ^ error: `<object>` has no element `<velocty>` | did you mean `velocity`? -->
          <mass>0</mass>
           <!-- ^ error: `<mass>` must be above 0, but it is 0 -->
          <timers><timer><after>0</after><play sound="t" /></timer></timers>
                                                 <!-- ^ error: no sound is named `t` | did you mean `s`? -->
        </object>
        <object name="half"><sprite><rectangle><width>1</width><height>1</height></rectangle></sprite></object>
   <!-- ^ error: `half` needs a `<position>` with `<x>` and `<y>` -->
      </objects>
      <inputs><input button="a"><push state="nowhere" /></input></inputs>
                                        <!-- ^ error: no state is named `nowhere` | expected one of `main` -->
    </state>
  </states>
</game>
