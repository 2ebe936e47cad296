<!--
  after 0: arm.width = 10, arm.position = 95 91  # the square of a 6 by 8 picture, with the pivot 4 below its middle
  press a
  press b
  after 1: arm.heading ~ 4.019, back.heading ~ 340  # 60 × (1 − cos 30°) / 2
  after 3: arm.heading ~ 30, arm.position ~ 97 91.536, back.heading ~ 310, back.position = 50 50
  release a
  after 4: arm.heading ~ 15
  after 8: arm.heading ~ 0, arm.position ~ 95 91
  tap q
  after 9: arm.position ~ 99 95
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="arm">
          <sprite><bitmap><row>***</row><row>***</row><row>***</row><row>***</row><scale>2</scale></bitmap></sprite>
          <position><x>100</x><y>100</y></position>
          <heading>0</heading>
          <pivot><x>3</x><y>8</y></pivot>
          <actions>
            <action name="a"><swing direction="clockwise"><degrees>60</degrees><seconds>0.6</seconds></swing></action>
          </actions>
        </object>
        <object name="back">
          <sprite><bitmap><row>***</row><row>***</row><row>***</row><row>***</row><scale>2</scale></bitmap></sprite>
          <position><x>50</x><y>50</y></position>
          <heading>10</heading>
          <actions>
            <action name="b">
              <swing direction="counterclockwise"><degrees>60</degrees><seconds>0.2</seconds></swing>
            </action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="q"><set variable="arm.heading">90</set></input>
        <input button="a"><trigger object="arm" action="a" /></input>
        <input button="b"><trigger object="back" action="b" /></input>
      </inputs>
    </state>
  </states>
</game>
