<!--
  tap enter
  after 1: state = first
  tap space
  tap a
  tap p
  # the list goes on in the next player's game
  after 2: state = second, tally.score = 10, record.all = 1, bug.1 = absent
  tap space
  tap o
  after 3: state = first, tally.score = 1, bug.1 = present, record.over = 0  # `out` skips the rest
  tap space
  tap p
  after 4: state = play, tally.score = 11  # there is no one to pass to
  tap o
  after 5: state = play, record.over = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit><object name="bug"><sprite><rectangle><width>4</width><height>4</height></rectangle></sprite></object></kit>
  <objects>
    <object name="record">
      <variables><variable name="all">0</variable><variable name="over">0</variable></variables>
    </object>
  </objects>
  <keeps><keep object="record" /></keeps>
  <states>
    <state name="title">
      <inputs>
        <input button="enter">
          <push state="play" />
          <turns><player state="first" /><player state="second" /></turns>
        </input>
      </inputs>
    </state>
    <state name="play">
      <objects><object name="tally"><variables><variable name="score">0</variable></variables></object></objects>
      <inputs>
        <input button="a"><inc variable="tally.score" /><inc variable="record.all" /><spawn object="bug" /></input>
        <input button="p"><pass /><inc variable="tally.score">10</inc></input>
        <input button="o"><out /><inc variable="record.over" /></input>
      </inputs>
    </state>
    <state name="first"><inputs><input button="space"><pop /></input></inputs></state>
    <state name="second" from="first" />
  </states>
</game>
