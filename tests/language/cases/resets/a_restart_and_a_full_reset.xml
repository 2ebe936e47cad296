<!--
  press right
  after 2: a.position = 12 13
  tap s
  tap r
  tap b
  after 3: a.position = 11 10, a.heading = 0, a.lives = 2, a.look = worn  # a restart leaves the acceleration off
  after 3: walker.x = 102  # and the velocity of a held key on
  tap k
  tap f
  after 4: a.position = 11 11, a.lives = 3, a.look = new, a.blink = 0, a.in_play = true
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite name="new"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="worn"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>10</y></position>
          <velocity><x>1</x></velocity>
          <acceleration><y>1</y></acceleration>
          <heading>0</heading>
          <variables><variable name="lives">3</variable></variables>
          <actions>
            <action name="s">
              <stop />
              <become sprite="worn" />
              <dec variable="self.lives" />
              <set variable="self.heading">90</set>
              <set variable="self.blink">9</set>
            </action>
            <action name="r"><reset /></action>
            <action name="k"><despawn /></action>
          </actions>
        </object>
        <object name="walker">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <actions>
            <action name="right"><move direction="right">2</move></action>
            <action name="b"><reset /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="f"><reset object="a" /><reset object="walker" /></input>
        <input button="s"><trigger object="a" action="s" /></input>
        <input button="r"><trigger object="a" action="r" /></input>
        <input button="k"><trigger object="a" action="k" /></input>
        <input button="right"><trigger object="walker" action="right" /></input>
        <input button="b"><trigger object="walker" action="b" /></input>
      </inputs>
    </state>
  </states>
</game>
