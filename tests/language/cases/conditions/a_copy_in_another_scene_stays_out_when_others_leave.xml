<!--
  tap h
  tap c
  tap c
  tap c
  tap c
  after 1: chaff.8 = present, husk.1 = present
  after 3: bat.1 = present
  tap y
  after 4: husk.1 = absent
  tap e
  after 5: tally.seen = 0
  tap x
  after 7: chaff.1 = absent, bat.1 = present, tally.seen = 0  # the bat is the hall's, wherever it is in the list
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="chaff">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
    <object name="husk" from="chaff" />
    <object name="bat" class="foe" from="chaff" />
  </kit>
  <states>
    <state name="main">
      <objects><object name="tally"><variables><variable name="seen">0</variable></variables></object></objects>
      <inputs>
        <input button="c"><spawn object="chaff" /><spawn object="chaff" /></input>
        <input button="h"><spawn object="husk" /></input>
        <input button="x"><despawn object="chaff" /></input>
        <input button="y"><despawn object="husk" /></input>
        <input button="e"><enter scene="cellar" /></input>
      </inputs>
      <scenes>
        <scene name="hall"><timers><timer><after>0.2</after><spawn object="bat" /></timer></timers></scene>
        <scene name="cellar">
          <conditions>
            <condition class="foe" total="count"><atleast>1</atleast><inc variable="tally.seen" /></condition>
          </conditions>
        </scene>
      </scenes>
    </state>
  </states>
</game>
