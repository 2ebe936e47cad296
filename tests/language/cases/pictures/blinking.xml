<!--
  after 1: pixel 5 5 = #ffffff  # 15 × 0.19 = 2.85, and each frame takes 0.25 off
  after 4: pixel 5 5 = #ffffff
  after 5: pixel 5 5 = #000000
  after 8: pixel 5 5 = #000000, a.in_play = true
  after 9: pixel 5 5 = #ffffff
  after 13: a.blink = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>60</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>0.01</x></velocity>
          <timers><timer><after>0</after><set variable="self.blink">0.19</set></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
