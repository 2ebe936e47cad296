<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions><action name="aim"><track /></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="spcae" />
                  <!-- ^ error: no key is named `spcae` | did you mean `space`? -->
        <input><button>a</button><button>F1</button></input>
                                    <!-- ^ error: no key is named `F1` | did you mean `f1`? -->
        <input axis="mouse.z"><trigger object="a" action="aim" /></input>
                <!-- ^ error: no axis is named `mouse.z` | did you mean `mouse.x`? -->
      </inputs>
      <computer><condition object="a" variable="x"><above>0</above><hold button="lfet" /></condition></computer>
                                                                            <!-- ^ error: no key is named `lfet` | did you mean `left`? -->
    </state>
  </states>
  <demo><seed>1</seed><frames>9</frames><press button="entre">1</press></demo>
                                                  <!-- ^ error: no key is named `entre` | did you mean `enter`? -->
</game>
