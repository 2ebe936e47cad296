<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths><path name="arc"><speed>1</speed><home /></path></paths>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <acceleration><y>1</y></acceleration>
          <heading>0</heading>
          <collisions>
            <collision>
              <land />
              <knock>1.5</knock>
                <!-- ^ error: `<knock>` must be from 0 to 1, but it is 1.5 -->
              <bounce>-1</bounce>
                 <!-- ^ error: `<bounce>` must be 0 or more, but it is -1 -->
              <deflect>90</deflect>
                  <!-- ^ error: `<deflect>` must be from 0 up to but not including 90, but it is 90 -->
            </collision>
          </collisions>
          <actions>
            <action name="a">
              <leap>0</leap>
               <!-- ^ error: `<leap>` must be above 0, but it is 0 -->
              <hop direction="up">1<seconds>0</seconds></hop>
                                       <!-- ^ error: `<seconds>` must be above 0, but it is 0 -->
              <hop direction="up">1<seconds>1</seconds><arc>-1</arc></hop>
                                                       <!-- ^ error: `<arc>` must be 0 or more, but it is -1 -->
              <hop direction="up">1<arc>1</arc></hop>
                              <!-- ^ error: this `<arc>` needs a `<seconds>` beside it -->
              <jump direction="up">1<seconds>-1</seconds></jump>
                                        <!-- ^ error: `<seconds>` must be above 0, but it is -1 -->
              <swing direction="clockwise"><degrees>0</degrees><seconds>1</seconds></swing>
                                               <!-- ^ error: `<degrees>` must be above 0, but it is 0 -->
              <swing direction="clockwise"><degrees>1</degrees><seconds>0</seconds></swing>
                                                                   <!-- ^ error: `<seconds>` must be above 0, but it is 0 -->
            </action>
          </actions>
          <timers>
            <timer>
              <after>0</after>
              <chase object="b">-1</chase>
                           <!-- ^ error: `<chase>` must be 0 or more, but it is -1 -->
              <chase object="b">1<near>-1</near></chase>
                                  <!-- ^ error: `<near>` must be 0 or more, but it is -1 -->
              <aim object="b"><lined>-1</lined></aim>
                                <!-- ^ error: `<lined>` must be 0 or more, but it is -1 -->
              <follow path="arc" object="b"><stagger>-1</stagger></follow>
                                                <!-- ^ error: `<stagger>` must be 0 or more, but it is -1 -->
            </timer>
          </timers>
        </object>
        <object name="b">
          <sprite><bitmap><row>*</row></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions>
            <collision>
              <hole>0</hole>
               <!-- ^ error: `<hole>` must be above 0, but it is 0 -->
              <hole>1<rough>2</rough></hole>
                       <!-- ^ error: `<rough>` must be from 0 to 1, but it is 2 -->
            </collision>
          </collisions>
        </object>
        <map name="yard">
          <tile><width>1</width><height>1</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>H</row>
          <object name="hen" char="H">
            <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
            <maze map="yard" />
            <actions>
              <action name="a">
                <go direction="up">-1</go>
                              <!-- ^ error: `<go>` must be 0 or more, but it is -1 -->
                <wander>-1</wander>
                   <!-- ^ error: `<wander>` must be 0 or more, but it is -1 -->
                <hunt object="b">-1</hunt>
                            <!-- ^ error: `<hunt>` must be 0 or more, but it is -1 -->
              </action>
            </actions>
          </object>
        </map>
      </objects>
    </state>
  </states>
</game>
