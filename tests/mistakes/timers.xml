<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="fuel">0</variable></variables>
          <timers>
            <timer><every>0</every></timer>
                     <!-- ^ error: `<every>` must be above 0 -->
            <timer><after>-1</after></timer>
                     <!-- ^ error: `<after>` must be 0 or more -->
            <timer name="x"><after>1</after></timer>
                    <!-- ^ error: a timer cannot be named `x`, which is a number of every object -->
            <timer name="fuel"><after>1</after></timer>
                    <!-- ^ error: this timer is named like the variable `fuel` of its object -->
          </timers>
        </object>
      </objects>
      <timers><timer><every>-2</every></timer></timers>
                       <!-- ^ error: `<every>` must be above 0 -->
    </state>
  </states>
</game>
