<!--
  tap o
  after 1: state = main, ball.x = 1
  tap p
  tap p
  after 3: state = pause, ball.x = 1, ball.in_play = false
  tap e
  after 4: state = ending
  tap o
  after 5: state = main, ball.x = 2  # the pause was replaced
  tap e
  tap o
  after 6: state = ending
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>1</x></velocity>
        </object>
      </objects>
      <inputs>
        <input button="p"><push state="pause" /></input>
        <input button="o"><pop /></input>
        <input button="e"><pop state="ending" /></input>
      </inputs>
    </state>
    <state name="pause">
      <inputs><input button="o"><pop /></input><input button="e"><pop state="ending" /></input></inputs>
    </state>
    <state name="ending"><inputs><input button="o"><pop /></input></inputs></state>
  </states>
</game>
