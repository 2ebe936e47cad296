<!--
  after 0: bug.width = 6, pixel 0 0 = #00ff00
  tap h
  # only what came from the style, and the new one gives
  after 1: pixel 0 0 = #ff0000, pixel 2 0 = #ffffff, pixel 4 0 = #00ffff
  tap r
  after 2: pixel 0 0 = #00ff00
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <styles>
    <style name="bug">
      <scale>2</scale>
      <color>color.green</color>
      <color char="e">color.white</color>
      <color char="o">color.blue</color>
    </style>
    <style name="hurt"><color>color.red</color><color char="o">color.red</color></style>
  </styles>
  <states>
    <state name="main">
      <objects>
        <object name="bug">
          <sprite><bitmap style="bug"><row>*eo</row><color char="o">color.cyan</color></bitmap></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="h"><become object="bug" style="hurt" /></input>
        <input button="r"><reset object="bug" /></input>
      </inputs>
    </state>
  </states>
</game>
