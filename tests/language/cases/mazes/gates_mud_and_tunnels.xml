<!--
  after 3: wader.x = 10  # 4, 8, and then its middle is in the mud
  # the gate stops one look only, and straight ahead leads off the map
  after 10: tame.x = 10, wild.x = 40, runner.x = 40
  tap o
  after 11: tame.x = 14
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>A_g_</row>
          <row>B_g_</row>
          <row>Cm__</row>
          <row>D___</row>
          <group name="gates" class="gate" char="g">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
          <group name="mud" class="mud" char="m">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <drawn>false</drawn>
          </group>
          <object name="tame" char="A">
            <sprite name="tame"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <sprite name="wild"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <maze map="yard"><wall class="gate" sprite="tame" /></maze>
            <actions><action name="run"><go direction="right">4</go></action></actions>
            <timers><timer><after>0</after><trigger action="run" /></timer></timers>
          </object>
          <object name="wild" char="B">
            <sprite name="wild"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <sprite name="tame"><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <maze map="yard"><wall class="gate" sprite="tame" /></maze>
            <actions><action name="run"><go direction="right">4</go></action></actions>
            <timers><timer><after>0</after><trigger action="run" /></timer></timers>
          </object>
          <object name="wader" char="C">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <maze map="yard"><slow class="mud">0.5</slow></maze>
            <actions><action name="run"><go direction="right">4</go></action></actions>
            <timers><timer><after>0</after><trigger action="run" /></timer></timers>
          </object>
          <object name="runner" char="D">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <maze map="yard" />
            <actions><action name="run"><go direction="right">4</go></action></actions>
            <timers><timer><after>0</after><trigger action="run" /></timer></timers>
          </object>
        </map>
      </objects>
      <inputs><input button="o"><despawn object="gates" /></input></inputs>
    </state>
  </states>
</game>
