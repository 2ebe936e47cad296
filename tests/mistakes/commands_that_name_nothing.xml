<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds><sound name="ping"><note pitch="A4">1</note></sound></sounds>
  <paths><path name="arc"><speed>1</speed><home /></path></paths>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <ways><way name="door" scene="hlal" /></ways>
                                   <!-- ^ error: no scene is named `hlal` | did you mean `hall`? -->
          <conditions>
            <condition object="ship" variable="fuel"><above>0</above><enter way="hatch" /></condition>
                                                                            <!-- ^ error: the scene `hall` has no way named `hatch` | expected one of `door` -->
          </conditions>
        </scene>
        <scene name="cellar"><ways><way name="hatch" scene="hall" /></ways></scene>
      </scenes>
      <objects>
        <object name="ship">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="fuel">0</variable></variables>
          <actions>
            <action name="shoot">
              <fire object="drat" />
                       <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
              <release object="drat" />
                          <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
              <aim object="shpi" />
                      <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
              <chase object="shpi">1</chase>
                        <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
              <follow path="ark" />
                       <!-- ^ error: no path is named `ark` | did you mean `arc`? -->
            </action>
            <action name="point"><track path="ark" /></action>
                                         <!-- ^ error: no path is named `ark` | did you mean `arc`? -->
          </actions>
        </object>
        <object name="dart">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <push state="mian" />
                  <!-- ^ error: no state is named `mian` | did you mean `main`? -->
          <pop state="mian" />
                 <!-- ^ error: no state is named `mian` | did you mean `main`? -->
          <enter scene="hlal" />
                   <!-- ^ error: no scene is named `hlal` | did you mean `hall`? -->
          <enter way="dor" />
                 <!-- ^ error: no scene has a way named `dor` | did you mean `door`? -->
          <reset scene="hlal" />
                   <!-- ^ error: no scene is named `hlal` | did you mean `hall`? -->
          <reset way="dor" />
                 <!-- ^ error: no scene has a way named `dor` | did you mean `door`? -->
          <play sound="pong" />
                  <!-- ^ error: no sound is named `pong` | did you mean `ping`? -->
          <silence sound="pong" />
                     <!-- ^ error: no sound is named `pong` | did you mean `ping`? -->
        </input>
        <input button="b">
          <spawn object="drat" />
                    <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
          <despawn object="drat" />
                      <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
          <reveal object="drat" />
                     <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
          <reset object="drat" />
                    <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
          <shift object="drat"><x>1</x></shift>
                    <!-- ^ error: no object is named `drat` | did you mean `dart`? -->
          <trigger object="ship" action="shot" />
                                    <!-- ^ error: `ship` has no action named `shot` | did you mean `shoot`? -->
          <trigger object="shpi" action="shoot" />
                      <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
          <demo />
     <!-- ^ error: the game has no recorded `<demo>` to play -->
          <turns><player state="mian" /></turns>
                           <!-- ^ error: no state is named `mian` | did you mean `main`? -->
        </input>
      </inputs>
      <music sound="pong" />
               <!-- ^ error: no sound is named `pong` | did you mean `ping`? -->
    </state>
  </states>
</game>
