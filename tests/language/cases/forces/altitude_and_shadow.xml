<!--
  after 1: ball.altitude = 16, ball.position = 51 50, shade.position = 54 53, pixel 51 34 = #ff0000, pixel 54 53 = #0000ff
  after 3: ball.altitude = 0, ball.rise = 6  # it lands at 12
  after 5: ball.altitude = 0, ball.rise = 0  # up by 2, down by 2, and half of 2 is less than the fall
  after 19: shade.active = 1
  after 20: shade.active = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="shade">
          <sprite><rectangle><width>4</width><height>4</height><color>color.blue</color></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <shadow object="ball" />
        </object>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height><color>color.red</color></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <velocity><x>1</x></velocity>
          <altitude><start>20</start><fall>4</fall><bounce>0.5</bounce></altitude>
          <timers><timer><after>2</after><die /></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
