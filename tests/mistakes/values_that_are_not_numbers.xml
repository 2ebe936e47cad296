<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables>
    <variable name="zero">0</variable>
    <variable name="a">1 / zero</variable>
                      <!-- ^ error: this divisor is 0 -->
    <variable name="b">sqrt(-1)</variable>
                  <!-- ^ error: the result of this is not a number -->
    <variable name="c">pow(10, 60)</variable>
                  <!-- ^ error: the result of this is too large -->
    <variable name="d"><formula><divide><dividend>1</dividend><divisor>0</divisor></divide></formula></variable>
                                                                  <!-- ^ error: this divisor is 0 -->
    <variable name="e">
      <formula><remainder><dividend>1</dividend><divisor>zero</divisor></remainder></formula>
                                                    <!-- ^ error: this divisor is 0 -->
    </variable>
  </variables>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <variables><variable name="k">0</variable></variables>
          <timers>
            <timer><after>0</after><set variable="self.k">1 / 0</set></timer>
                                                         <!-- ^ error: this divisor is 0 -->
            <timer><after>0</after><set variable="self.k">1 / self.k</set></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
