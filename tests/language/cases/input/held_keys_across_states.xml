<!--
  press right
  after 2: bat.x = 4, bat.presses = 0  # only the held verbs are taken up
  press p
  after 4: state = pause, bat.x = 4, bat.vx = 0
  release p
  tap p
  after 5: bat.x = 6
  tap p
  release right
  tap p
  after 6: state = play, bat.x = 6
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="bat">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="presses">0</variable></variables>
      <actions><action name="run"><move direction="right">2</move><inc variable="self.presses" /></action></actions>
    </object>
  </objects>
  <states>
    <state name="title"><inputs><input button="right"><push state="play" /></input></inputs></state>
    <state name="play">
      <shows><show object="bat" /></shows>
      <inputs>
        <input button="right"><trigger object="bat" action="run" /></input>
        <input button="p"><push state="pause" /></input>
      </inputs>
    </state>
    <state name="pause"><shows><show object="bat" /></shows><inputs><input button="p"><pop /></input></inputs></state>
  </states>
</game>
