<!--
  tap a
  after 1: a.position = 21 28, a.heading = 270, a.altitude = 5, a.light = 9, a.blink ~ 1.9
  tap b
  after 2: a.altitude = 1, a.light = 0, a.blink = 0  # negative numbers become 0, and then it rises by 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <heading>0</heading>
          <altitude />
          <light>5</light>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <set variable="a.x">20</set>
          <set variable="a.y">30</set>
          <set variable="a.velocity.x">1</set>
          <set variable="a.velocity.y">-2</set>
          <set variable="a.heading">-90</set>
          <set variable="a.altitude">4</set>
          <set variable="a.rise">1</set>
          <set variable="a.light">9</set>
          <set variable="a.blink">2</set>
        </input>
        <input button="b">
          <set variable="a.altitude">-4</set>
          <set variable="a.light">-1</set>
          <set variable="a.blink">-1</set>
        </input>
      </inputs>
    </state>
  </states>
</game>
