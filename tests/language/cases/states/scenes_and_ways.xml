<!--
  tap h
  after 2: scene = hall, warnings = 1, hall.bat.x = 2, cellar.bat.x = 0, n.seen = 11  # the hall has no hatch
  tap d
  after 4: scene = cellar, hall.bat.x = 2, cellar.bat.x = 4, cellar.bat.flaps = 4, n.rung = 0
  tap d
  after 5: hall.bat.x = 3, n.rung = 1  # its timer resumes
  tap r
  after 6: scene = hall, cellar.bat.x = 0, hall.bat.x = 4
  tap d
  after 8: n.rung = 1
  tap c
  after 10: n.rung = 1, cellar.bat.x = 4
  after 11: n.rung = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="bat">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>haste</x></velocity>
      <variables><variable name="flaps">0</variable></variables>
      <timers><timer><every>0.1</every><inc variable="self.flaps">haste</inc></timer></timers>
    </object>
  </kit>
  <variables><variable name="haste">9</variable></variables>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <ways><way name="door" scene="cellar" /></ways>
          <variables><variable name="haste">1</variable></variables>
          <objects><object name="bat" /></objects>
          <timers><timer><after>0.3</after><inc variable="n.rung" /></timer></timers>
        </scene>
        <scene name="cellar" from="hall">
          <ways><way name="door" scene="hall" /><way name="hatch" scene="hall" /></ways>
          <variables><variable name="haste">2</variable></variables>
        </scene>
      </scenes>
      <objects>
        <object name="n">
          <variables><variable name="rung">0</variable><variable name="seen">cellar.haste + haste</variable></variables>
        </object>
      </objects>
      <inputs>
        <input button="d"><enter way="door" /></input>
        <input button="h"><enter way="hatch" /></input>
        <input button="r"><reset way="door" /></input>
        <input button="c"><reset scene="cellar" /></input>
      </inputs>
    </state>
  </states>
</game>
