<!--
  tap r
  after 4: hero.column = 1
  after 5: hero.column = 2
  after 7: hero.row = 1
  tap d
  after 10: hero.column = 2, hero.row = 2  # the countdown ran on
  after 15: hero.row = 2  # a failed step does not stop it
  tap v
  after 20: hero.row = 1
  tap r
  tap s
  after 40: hero.column = 2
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
          <row>H___</row>
          <row>____</row>
          <object name="hero" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <actions>
              <action name="right"><go direction="right">2</go></action>
              <action name="down"><go direction="down">2</go></action>
              <action name="back"><reverse /></action>
              <action name="halt"><stop /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="r"><trigger object="hero" action="right" /></input>
        <input button="d"><trigger object="hero" action="down" /></input>
        <input button="v"><trigger object="hero" action="back" /></input>
        <input button="s"><trigger object="hero" action="halt" /></input>
      </inputs>
    </state>
  </states>
</game>
