<!--
  after 5: a.look = calm
  tap a
  after 7: a.look = dazed
  tap a
  after 9: a.look = dazed  # becoming the same look starts it over
  after 10: a.look = calm
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite name="calm"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="dazed"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <timers><timer sprite="dazed"><after>0.3</after><become sprite="calm" /></timer></timers>
        </object>
      </objects>
      <inputs><input button="a"><become sprite="dazed" object="a" /></input></inputs>
    </state>
  </states>
</game>
