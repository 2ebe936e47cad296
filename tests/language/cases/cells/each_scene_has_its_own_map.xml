<!--
  after 1: first.box.chip.1.position = 0 0, first.box.chip.2.position = 10 0  # a shape that starts on a tile
  tap s
  after 2: second.box.chip.3 = absent, first.box.chip.3.position = 20 0
  tap e
  tap s
  after 3: second.box.chip.3.position = 20 0, first.box.chip.4 = absent
  tap r
  after 4: second.box.chip.1 = absent, second.box.chip.3 = absent, second.box.chip.4.position = 0 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <map name="box">
      <tile><width>10</width><height>10</height></tile>
      <position><x>0</x><y>0</y></position>
      <cells />
      <row>P__</row>
      <group name="chip" char="c"><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite></group>
      <object name="pair" char="P"><shape><row>cc</row></shape></object>
    </map>
  </kit>
  <states>
    <state name="main">
      <scenes>
        <scene name="first"><objects><map name="box" /></objects></scene>
        <scene name="second"><objects><map name="box" /></objects></scene>
      </scenes>
      <inputs>
        <input button="s"><spawn object="box.chip" into="box"><free /></spawn></input>
        <input button="e"><enter scene="second" /></input>
        <input button="r"><reset scene="second" /></input>
      </inputs>
    </state>
  </states>
</game>
