<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables>
    <variable name="lane">16</variable>
    <variable name="early">below</variable>
                      <!-- ^ error: no variable is named `below` | a constant can use only `window.*` and the constants above it -->
    <variable name="below">1</variable>
    <variable name="typo">lnae</variable>
                     <!-- ^ error: no variable is named `lnae` | did you mean `lane`? -->
    <variable name="size">window.width</variable>
                     <!-- ^ error: no variable is named `window.width` | did you mean `window.right`? -->
    <variable name="owned">ship.fuel</variable>
                      <!-- ^ error: no variable is named `ship.fuel` | a constant can use only `window.*` and the constants above it -->
  </variables>
  <states>
    <state name="main">
      <objects>
        <object name="ship">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables>
            <variable name="fuel">1</variable>
            <variable name="bare">fuel</variable>
                             <!-- ^ error: no variable is named `fuel` | did you mean `self.fuel`? -->
            <variable name="other">shpi.fuel</variable>
                              <!-- ^ error: no object is named `shpi` | did you mean `ship`? -->
            <variable name="missing">ship.feul</variable>
                                <!-- ^ error: `main.ship` has no variable `feul` | did you mean `fuel`? -->
          </variables>
        </object>
      </objects>
    </state>
  </states>
</game>
