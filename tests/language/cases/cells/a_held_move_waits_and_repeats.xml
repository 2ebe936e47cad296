<!--
  press r
  after 1: hero.column = 2  # at once, and the wait of 4 frames counts this one
  after 3: hero.column = 2
  after 4: hero.column = 3
  after 6: hero.column = 4  # 5 a second is every second frame
  press l
  after 7: hero.column = 3
  release r
  after 8: hero.column = 2  # letting go of another direction does nothing
  press r
  after 9: hero.column = 3
  release r
  after 20: hero.column = 3  # the older key is not resumed
  steady 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="lane">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>H________</row>
          <object name="hero" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions>
              <action name="right"><move direction="right">5<wait>0.4</wait></move></action>
              <action name="left"><move direction="left">5</move></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="r"><trigger object="hero" action="right" /></input>
        <input button="l"><trigger object="hero" action="left" /></input>
      </inputs>
    </state>
  </states>
</game>
