<!--
  tap l
  tap t
  tap o
  tap d
  press r
  after 1: lamps.1.look = on, lamps.2.look = off, lamps.2.count = 1  # looks count as they were when the list began
  after 1: a.inner = 0, a.outer = 1, dead.count = 0  # a refusal ends only the action that holds it
  release r
  after 3: a.x = 1, robot.x = 3  # a key passes its let-go on, and a timer has none
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="lamps">
          <sprite name="off"><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <sprite name="on"><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>0</y></position>
          <variables><variable name="count">0</variable></variables>
          <actions>
            <action name="light"><become sprite="on" /><inc variable="self.count" /></action>
            <action name="dim"><become sprite="off" /></action>
          </actions>
          <member><position><x>0</x></position></member>
          <member><position><x>10</x></position></member>
        </group>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>50</y></position>
          <variables><variable name="inner">0</variable><variable name="outer">0</variable></variables>
          <actions>
            <action name="inner"><hop direction="left">50</hop><inc variable="self.inner" /></action>
            <action name="o"><trigger action="inner" /><inc variable="self.outer" /></action>
            <action name="run"><move direction="right">1</move></action>
            <action name="r"><trigger action="run" /></action>
          </actions>
        </object>
        <object name="robot">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <actions><action name="run"><move direction="right">1</move></action></actions>
          <timers><timer><after>0</after><trigger action="run" /></timer></timers>
        </object>
        <object name="dead">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>150</y></position>
          <active>false</active>
          <variables><variable name="count">0</variable></variables>
          <actions><action name="d"><inc variable="self.count" /></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="t">
          <trigger object="lamps" action="light" from="off" />
          <trigger object="lamps" action="dim" from="on" />
        </input>
        <input button="l"><trigger object="lamps.2" action="light" /></input>
        <input button="o"><trigger object="a" action="o" /></input>
        <input button="r"><trigger object="a" action="r" /></input>
        <input button="d"><trigger object="dead" action="d" /></input>
      </inputs>
    </state>
  </states>
</game>
