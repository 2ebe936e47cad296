<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions>
            <action name="a">
              <hop direction="up"><x>1</x><y>1</y></hop>
                             <!-- ^ error: `<x>` and `<y>` are for a diagonal hop; a straight one takes one distance -->
              <hop direction="up" />
         <!-- ^ error: this `<hop>` needs a distance -->
            </action>
          </actions>
          <timers>
            <timer><after>0</after><spawn object="a"><velocity><x><centered /></x></velocity></spawn></timer>
                                                             <!-- ^ error: `<x>` has no element `<centered>` | expected one of `formula`, `random` -->
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
