<!--
  tap d
  after 1: state = title, hero.x ~ 41.702  # MT19937 from 1 begins 0.41702
  after 2: state = title
  after 3: state = play
  after 6: hero.x ~ 45.702, record.best = 1, state = play
  after 7: state = title, record.best = 0
  tap d
  after 12: state = play, hero.x ~ 45.702
  press enter
  after 14: state = title, record.best = 0  # a real key ends it, and is swallowed
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects><object name="record"><variables><variable name="best">0</variable></variables></object></objects>
  <keeps><keep object="record" /></keeps>
  <states>
    <state name="title">
      <inputs><input button="d"><demo /></input><input button="enter"><push state="play" /></input></inputs>
    </state>
    <state name="play">
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x><random><min>0</min><max>100</max></random></x><y>0</y></position>
          <actions>
            <action name="right"><move direction="right">2</move><inc variable="record.best" /></action>
          </actions>
        </object>
      </objects>
      <inputs><input button="right"><trigger object="hero" action="right" /></input></inputs>
    </state>
  </states>
  <demo>
    <seed>1</seed>
    <frames>6</frames>
    <press button="enter">1</press>
    <press button="right">2</press>
    <release button="right">4</release>
  </demo>
</game>
