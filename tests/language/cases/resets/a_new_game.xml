<!--
  tap enter
  tap a
  after 1: scene = second, bug.1 = present
  tap r
  after 2: state = play, scene = first, bug.1 = absent, tally.score = 0, record.best = 1, record.look = shiny
  tap x
  tap q
  after 3: state = title, record.best = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit><object name="bug"><sprite><rectangle><width>4</width><height>4</height></rectangle></sprite></object></kit>
  <objects>
    <object name="record">
      <sprite name="dull"><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <sprite name="shiny"><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="best">0</variable></variables>
    </object>
    <object name="tally"><variables><variable name="score">0</variable></variables></object>
  </objects>
  <keeps><keep object="record" /></keeps>
  <states>
    <state name="title"><inputs><input button="enter"><push state="play" /></input></inputs></state>
    <state name="play">
      <scenes><scene name="first" /><scene name="second" /></scenes>
      <inputs>
        <input button="a">
          <inc variable="tally.score" />
          <inc variable="record.best" />
          <become sprite="shiny" object="record" />
          <enter scene="second" />
          <spawn object="bug" />
        </input>
        <input button="r"><reset /><push state="play" /></input>
        <input button="q"><reset /></input>
        <input button="x"><reset object="record" /></input>
      </inputs>
    </state>
  </states>
</game>
