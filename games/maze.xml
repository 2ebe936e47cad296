<?xml version="1.0" encoding="UTF-8"?>
<!--
  Hedge Hog: a maze chase.

  Eat every berry in the garden. Three foxes hunt you, each in its own way, and two wasps wander at random.
  A toadstool raises your spines for a few seconds: everything turns blue and flees, and can be sent home for
  points. The gap in each side is a tunnel, where the others are slow. You have three lives.

  The arrows steer and P pauses. A good score goes in the table, and a title left alone plays a demo.
-->
<game>
  <window name="Hedge Hog">
    <width>336</width><height>240</height><scale>3</scale><background>#12201f</background>
  </window>

  <variables>
    <variable name="tile">16</variable>
    <variable name="garden_top">22</variable>
    <variable name="hog_speed">1.4</variable>
    <variable name="hunt_speed">1</variable>
    <variable name="wander_speed">0.8</variable>
    <variable name="flee_speed">0.6</variable>
    <variable name="bristle_seconds">6</variable>
    <variable name="beat">0.18</variable>
  </variables>

  <sounds>
    <sound name="nibble" wave="triangle"><volume>0.2</volume><note pitch="G4" to="C5">0.05</note></sound>
    <sound name="bristle" wave="sawtooth"><volume>0.15</volume><note pitch="C3" to="C6">0.35</note></sound>
    <sound name="calm" wave="sine"><note pitch="C6" to="C4">0.3</note></sound>
    <sound name="yelp"><volume>0.15</volume><note pitch="E5" to="E6">0.08</note><note pitch="E6" to="A4">0.2</note></sound>
    <sound name="pen"><volume>0.1</volume><note pitch="G5">0.04</note></sound>
    <sound name="caught" wave="triangle">
      <note pitch="G4">0.15</note><note pitch="Eb4">0.15</note><note pitch="C4" to="C3">0.5</note>
    </sound>
    <sound name="dawn" wave="triangle">
      <note pitch="C5">beat</note><note pitch="E5">beat</note><note pitch="G5">beat</note>
      <note pitch="A5">beat</note><note pitch="G5">beat</note><note pitch="E5">beat</note>
      <note pitch="G5">beat</note><note pitch="C6">0.7</note>
    </sound>
    <sound name="tiptoe" wave="triangle">
      <loop />
      <volume>0.14</volume>
      <note pitch="C3">beat</note><rest>beat</rest><note pitch="Eb3">beat</note>
      <rest>beat</rest><note pitch="G3">beat</note><note pitch="F#3">beat</note>
      <note pitch="G3">beat</note><rest>beat</rest><note pitch="Ab2">beat</note>
      <rest>beat</rest><note pitch="C3">beat</note><rest>beat</rest>
      <note pitch="G2">beat</note><note pitch="A2">beat</note><note pitch="B2">beat</note>
      <rest>beat</rest>
    </sound>
  </sounds>

  <styles>
    <style name="plain"><size>8</size><color>#f1ead2</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>8</size><color>#ffd166</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>24</size><color>#9be076</color><font>assets/pressstart2p.ttf</font></style>
    <style name="initial"><size>24</size><color>#ffd166</color><font>assets/pressstart2p.ttf</font></style>
    <style name="soft_spines">
      <color>#8a5a3c</color>
      <color char="s">#c9966b</color>
      <color char="f">#f5d7ac</color>
      <color char="k">#2a1a1f</color>
    </style>
    <style name="sharp_spines">
      <color>#f08a24</color>
      <color char="s">#fff3b0</color>
    </style>
    <style name="fruit">
      <color>#e2506a</color>
      <color char="w">#fff1e0</color>
    </style>
    <style name="red_coat">
      <color>#f2703a</color>
      <color char="w">#fff1e0</color>
      <color char="k">#3a1f24</color>
    </style>
    <style name="silver_coat">
      <color>#a39cc4</color>
      <color char="w">#fff1e0</color>
      <color char="k">#3a1f24</color>
    </style>
    <style name="snow_coat">
      <color>#e6f4f7</color>
      <color char="w">#8fd3e0</color>
      <color char="k">#3a1f24</color>
    </style>
    <style name="stripes">
      <color>#ffd23f</color>
      <color char="w">#c9ecf2</color>
      <color char="k">#6b4423</color>
    </style>
    <style name="fright">
      <color>#4666e0</color>
      <color char="w">#a9c1ff</color>
      <color char="k">#1c2a70</color>
    </style>
  </styles>

  <kit>
    <group name="captions">
      <sprite><text style="plain"><content /></text></sprite>
      <position><x><centered /></x></position>
    </group>

    <object name="card">
      <sprite><rectangle><width>window.right</width><height>72</height><color>#0a1413ee</color></rectangle></sprite>
      <position><x>0</x><y>84</y></position>
    </object>
  </kit>

  <objects>
    <object name="tally">
      <variables>
        <variable name="score">0</variable>
        <variable name="lives">3</variable>
        <variable name="caught">0</variable>
        <variable name="first">0</variable>
        <variable name="middle">0</variable>
        <variable name="last">0</variable>
      </variables>
    </object>

    <!-- Covers the garden on the title. It stands here to be drawn under the table. -->
    <object name="signboard">
      <sprite><rectangle><width>window.right - 2 * tile</width><height>11 * tile</height><color>#12201f</color></rectangle></sprite>
      <position><x>tile</x><y>garden_top + tile</y></position>
    </object>

    <!-- The table of the best. Each place shows its own variables, and initials count from A = 0. -->
    <group name="best">
      <sprite>
        <text style="plain">
          <letter>best.first</letter><letter>best.middle</letter><letter>best.last</letter><number>best.score</number>
        </text>
      </sprite>
      <position><x>136</x></position>
      <variables>
        <variable name="score">500</variable>
        <variable name="first">5</variable>
        <variable name="middle">14</variable>
        <variable name="last">23</variable>
      </variables>
      <member><position><y>156</y></position></member>
      <member><position><y>168</y></position></member>
      <member><position><y>180</y></position></member>
      <member name="last_place"><position><y>192</y></position></member>
    </group>
  </objects>

  <keeps><keep object="best" /></keeps>

  <states>
    <state name="title">
      <objects>
        <group name="captions">
          <member><position><y>48</y></position><sprite><text style="heading"><content>HEDGE HOG</content></text></sprite></member>
          <member><position><y>84</y></position><sprite><text><content>Eat every berry. Mind the foxes.</content></text></sprite></member>
          <member><position><y>96</y></position><sprite><text><content>Toadstools turn the tables.</content></text></sprite></member>
          <member><position><y>112</y></position><sprite><text><content>ARROWS steer   P pauses</content></text></sprite></member>
          <member><position><y>134</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /><show object="signboard" /><show object="best" /></shows>
      <inputs>
        <input button="space pad1.a"><push state="playing" /><push state="ready" /></input>
      </inputs>
      <timers>
        <timer><after>10</after><demo /></timer>
      </timers>
    </state>

    <state name="playing">
      <objects>
        <map name="garden">
          <tile><width>tile</width><height>tile</height></tile>
          <position><x>0</x><y>garden_top</y></position>
          <row>┌───────┬───┬───────┐</row>
          <row>│*......│...│......*│</row>
          <row>│.╶─┐.╷.╵.○.╵.╷.┌─╴.│</row>
          <row>│..w│.│.......│.│w..│</row>
          <row>└─╴.╵.╵.╶───╴.╵.╵.╶─┘</row>
          <row>:::....._rsn_.....:::</row>
          <row>┌─╴.╶─┐.╶───╴.┌─╴.╶─┐</row>
          <row>│.....│...H...│.....│</row>
          <row>│.╶─┐.└─╴.╷.╶─┘.┌─╴.│</row>
          <row>│...│.....│.....│...│</row>
          <row>│.○.╵.╷.╶─┴─╴.╷.╵.○.│</row>
          <row>│*....│.......│....*│</row>
          <row>└─────┴───────┴─────┘</row>

          <!-- Each kind of hedge is one tile of the sheet. -->
          <group name="hedges" class="hedge">
            <sprite><svg><path>assets/hedges.svg</path><x>0</x><y>0</y><width>tile</width><height>tile</height></svg></sprite>
            <group name="top_left" char="┌"><sprite><svg><x>0</x><y>0</y></svg></sprite></group>
            <group name="top_tee" char="┬"><sprite><svg><x>tile</x><y>0</y></svg></sprite></group>
            <group name="top_right" char="┐"><sprite><svg><x>2 * tile</x><y>0</y></svg></sprite></group>
            <group name="top_end" char="╷"><sprite><svg><x>3 * tile</x><y>0</y></svg></sprite></group>
            <group name="upright" char="│"><sprite><svg><x>3 * tile</x><y>tile</y></svg></sprite></group>
            <group name="bottom_left" char="└"><sprite><svg><x>0</x><y>2 * tile</y></svg></sprite></group>
            <group name="bottom_tee" char="┴"><sprite><svg><x>tile</x><y>2 * tile</y></svg></sprite></group>
            <group name="bottom_right" char="┘"><sprite><svg><x>2 * tile</x><y>2 * tile</y></svg></sprite></group>
            <group name="bottom_end" char="╵"><sprite><svg><x>3 * tile</x><y>2 * tile</y></svg></sprite></group>
            <group name="left_end" char="╶"><sprite><svg><x>0</x><y>3 * tile</y></svg></sprite></group>
            <group name="level" char="─"><sprite><svg><x>tile</x><y>3 * tile</y></svg></sprite></group>
            <group name="right_end" char="╴"><sprite><svg><x>2 * tile</x><y>3 * tile</y></svg></sprite></group>
            <group name="bush" char="○"><sprite><svg><x>3 * tile</x><y>3 * tile</y></svg></sprite></group>
          </group>

          <group name="tunnel" class="tunnel" char=":">
            <sprite><rectangle><width>tile</width><height>12</height><color>#2b2620</color></rectangle></sprite>
          </group>

          <group name="berries" class="food" char=".">
            <sprite>
              <bitmap style="fruit">
                <row>.**.</row>
                <row>*w**</row>
                <row>****</row>
                <row>.**.</row>
              </bitmap>
            </sprite>
            <collisions>
              <collision object="hog"><inc variable="tally.score">10</inc><play sound="nibble" /><die /></collision>
            </collisions>
          </group>

          <group name="toadstools" class="food" char="*">
            <sprite>
              <bitmap style="fruit">
                <row>...****...</row>
                <row>.**ww****.</row>
                <row>***ww***w*</row>
                <row>*w********</row>
                <row>*****ww***</row>
                <row>.********.</row>
                <row>....ww....</row>
                <row>....ww....</row>
                <row>...wwww...</row>
              </bitmap>
            </sprite>
            <collisions>
              <collision object="hog"><inc variable="tally.score">50</inc><trigger object="hog" action="bristle" /><die /></collision>
            </collisions>
          </group>

          <object name="hog" char="H">
            <sprite name="step">
              <bitmap style="soft_spines">
                <row>...s..s.......</row>
                <row>.s.*s.*s.s....</row>
                <row>..*s**s**.....</row>
                <row>s**s**s**sf...</row>
                <row>.s**s**s*fff..</row>
                <row>s**s**s*ffkf..</row>
                <row>.s**s***fffffk</row>
                <row>.**s**s*fffff.</row>
                <row>..ffffffff....</row>
                <row>..ff....ff....</row>
              </bitmap>
            </sprite>
            <sprite name="scurry">
              <bitmap style="soft_spines">
                <row>..s..s..s.....</row>
                <row>s..*s.*s......</row>
                <row>.s*s**s**s....</row>
                <row>.**s**s**sf...</row>
                <row>ss**s**s*fff..</row>
                <row>.**s**s*ffkf..</row>
                <row>ss**s***fffffk</row>
                <row>.**s**s*fffff.</row>
                <row>..ffffffff....</row>
                <row>....ffff......</row>
              </bitmap>
            </sprite>
            <animation name="trotting"><interval>0.15</interval><frame sprite="step" /><frame sprite="scurry" /></animation>
            <animation name="bristling"><interval>0.05</interval><frame sprite="step" /><frame sprite="scurry" /></animation>
            <facing>right</facing>
            <mirror>left</mirror>
            <maze map="garden"><wall class="hedge" /></maze>
            <collisions>
              <hitbox><rectangle><width>8</width><height>8</height></rectangle><position><x>3</x><y>1</y></position></hitbox>
              <collision edge="horizontal"><wrap /></collision>
            </collisions>
            <actions>
              <action name="up"><go direction="up">hog_speed</go></action>
              <action name="down"><go direction="down">hog_speed</go></action>
              <action name="left"><go direction="left">hog_speed</go></action>
              <action name="right"><go direction="right">hog_speed</go></action>
              <action name="bristle">
                <become sprite="bristling" style="sharp_spines" />
                <trigger object="foes" action="flee" />
                <play sound="bristle" />
              </action>
            </actions>
            <timers>
              <timer sprite="bristling"><after>bristle_seconds - 1.5</after><set variable="self.blink">1.5</set></timer>
              <timer sprite="bristling">
                <after>bristle_seconds</after>
                <become sprite="trotting" style="soft_spines" />
                <trigger object="foes" action="recover" />
                <play sound="calm" />
              </timer>
            </timers>
          </object>

          <!-- Each kind of foe adds an action "prowl", which gives it its own colours and way of moving. -->
          <group name="foes">
            <mirror>left</mirror>
            <maze map="garden"><wall class="hedge" /><slow class="tunnel">0.5</slow></maze>
            <collisions>
              <hitbox><rectangle><width>8</width><height>8</height></rectangle><position><x>3</x><y>2</y></position></hitbox>
              <collision edge="horizontal"><wrap /></collision>
              <collision object="hog">
                <condition variable="afraid"><equal>0</equal></condition>
                <condition variable="blink"><equal>0</equal></condition>
                <set variable="tally.caught">1</set>
              </collision>
              <collision object="hog">
                <condition variable="afraid"><equal>1</equal></condition>
                <inc variable="tally.score">200</inc>
                <play sound="yelp" />
                <reset />
                <set variable="self.blink">2</set>
                <trigger action="recover" />
              </collision>
            </collisions>
            <actions>
              <action name="flee">
                <set variable="self.afraid">1</set>
                <become style="fright" />
                <reverse />
                <wander>flee_speed</wander>
              </action>
              <action name="recover"><set variable="self.afraid">0</set><trigger action="prowl" /></action>
            </actions>
            <variables>
              <variable name="afraid">0</variable>
              <variable name="delay">0</variable>
            </variables>
            <timers>
              <timer><after>self.delay</after><trigger action="recover" /></timer>
            </timers>

            <group name="foxes">
              <sprite name="stretch">
                <bitmap style="red_coat">
                  <row>.......k...k..</row>
                  <row>.......**.**..</row>
                  <row>ww.....*****..</row>
                  <row>w**....**k*k..</row>
                  <row>.***...w*****k</row>
                  <row>.*******wwwww.</row>
                  <row>..*******ww...</row>
                  <row>...******ww...</row>
                  <row>...*******w...</row>
                  <row>..**......**..</row>
                  <row>.kk........kk.</row>
                  <row>..............</row>
                </bitmap>
              </sprite>
              <sprite name="gather">
                <bitmap style="red_coat">
                  <row>..............</row>
                  <row>.......k...k..</row>
                  <row>.......**.**..</row>
                  <row>.......*****..</row>
                  <row>ww*....**k*k..</row>
                  <row>w***...w*****k</row>
                  <row>.*******wwwww.</row>
                  <row>...******ww...</row>
                  <row>...******ww...</row>
                  <row>...*******w...</row>
                  <row>....**..**....</row>
                  <row>.....kk.kk....</row>
                </bitmap>
              </sprite>
              <animation><interval>0.15</interval><frame sprite="stretch" /><frame sprite="gather" /></animation>

              <!-- Runs straight at the hog. -->
              <group name="red_fox" char="r">
                <actions>
                  <action name="prowl"><become style="red_coat" /><hunt object="hog">hunt_speed</hunt></action>
                </actions>
                <variables><variable name="delay">1.5</variable></variables>
              </group>
              <!-- Makes for the far side of the hog from the red fox. -->
              <group name="silver_fox" char="s">
                <sprite name="stretch"><bitmap style="silver_coat" /></sprite>
                <sprite name="gather"><bitmap style="silver_coat" /></sprite>
                <actions>
                  <action name="prowl">
                    <become style="silver_coat" />
                    <hunt object="hog">hunt_speed<ahead>2</ahead><with object="red_fox" /></hunt>
                  </action>
                </actions>
                <variables><variable name="delay">2</variable></variables>
              </group>
              <!-- Loses its nerve when close, and goes to guard a toadstool. -->
              <group name="snow_fox" char="n">
                <sprite name="stretch"><bitmap style="snow_coat" /></sprite>
                <sprite name="gather"><bitmap style="snow_coat" /></sprite>
                <actions>
                  <action name="prowl">
                    <become style="snow_coat" />
                    <hunt object="hog">hunt_speed<retreat object="toadstools">5</retreat></hunt>
                  </action>
                </actions>
                <variables><variable name="delay">2.4</variable></variables>
              </group>
            </group>

            <group name="wasps" char="w">
              <sprite name="wings_up">
                <bitmap style="stripes">
                  <row>..............</row>
                  <row>...ww..ww.....</row>
                  <row>...www.www....</row>
                  <row>....wwwww...k.</row>
                  <row>.....www...k..</row>
                  <row>...*k*k*.***..</row>
                  <row>..k*k*k***k*..</row>
                  <row>kkk*k*k*****..</row>
                  <row>...*k*k*.**...</row>
                  <row>.....k..k.....</row>
                  <row>..............</row>
                  <row>..............</row>
                </bitmap>
              </sprite>
              <sprite name="wings_down">
                <bitmap style="stripes">
                  <row>..............</row>
                  <row>..............</row>
                  <row>..............</row>
                  <row>.wwww.......k.</row>
                  <row>..wwwwww...k..</row>
                  <row>...*k*k*.***..</row>
                  <row>..k*k*k***k*..</row>
                  <row>kkk*k*k*****..</row>
                  <row>...*k*k*.**...</row>
                  <row>.....k..k.....</row>
                  <row>..............</row>
                  <row>..............</row>
                </bitmap>
              </sprite>
              <animation><interval>0.06</interval><frame sprite="wings_up" /><frame sprite="wings_down" /></animation>
              <actions>
                <action name="prowl"><become style="stripes" /><wander>wander_speed</wander></action>
              </actions>
            </group>
          </group>
        </map>

        <object name="score">
          <sprite><text style="plain"><content>SCORE</content><number>tally.score</number></text></sprite>
          <position><x>8</x><y>8</y></position>
        </object>
        <object name="lives">
          <sprite><text style="plain"><content>LIVES</content><number>tally.lives</number></text></sprite>
          <position><x>window.right - 64</x><y>8</y></position>
        </object>
      </objects>
      <music sound="tiptoe" />
      <inputs>
        <input button="up w pad1.up"><trigger object="hog" action="up" /></input>
        <input button="down s pad1.down"><trigger object="hog" action="down" /></input>
        <input button="left a pad1.left"><trigger object="hog" action="left" /></input>
        <input button="right d pad1.right"><trigger object="hog" action="right" /></input>
        <input button="p pad1.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="tally" variable="lives"><atmost>0</atmost><pop state="lost" /></condition>
        <condition class="food">
          <remaining>0</remaining>
          <inc variable="tally.score">500 * tally.lives</inc>
          <pop state="won" />
        </condition>
        <condition object="tally" variable="caught"><equal>1</equal><push state="caught" /></condition>
      </conditions>
    </state>

    <state name="ready">
      <objects>
        <group name="captions">
          <member><position><y>8</y></position><sprite><text style="hint"><content>READY!</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <timers>
        <timer><after>1</after><pop /></timer>
      </timers>
    </state>

    <state name="caught">
      <objects>
        <group name="captions">
          <member><position><y>8</y></position><sprite><text style="hint"><content>CAUGHT!</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <music sound="caught" />
      <timers>
        <timer>
          <after>1.5</after>
          <set variable="tally.caught">0</set>
          <dec variable="tally.lives" />
          <reset object="hog" />
          <reset object="foes" />
          <pop />
        </timer>
      </timers>
    </state>

    <state name="paused">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>98</y></position><sprite><text style="heading"><content>PAUSED</content></text></sprite></member>
          <member><position><y>134</y></position><sprite><text><content>P to carry on</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="p pad1.start"><pop /></input>
      </inputs>
    </state>

    <state name="lost">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>98</y></position><sprite><text style="heading"><content>OUTFOXED</content></text></sprite></member>
          <member><position><y>134</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="space pad1.a"><pop state="judging" /></input>
      </inputs>
    </state>

    <state name="won" from="lost">
      <objects>
        <group name="captions">
          <member><position><y>98</y></position><sprite><text style="heading"><content>WELL FED!</content></text></sprite></member>
          <member><position><y>134</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <music sound="dawn" />
    </state>

    <!-- Lasts no time: a score that beats the last place is signed, and any other is dropped. -->
    <state name="judging">
      <conditions>
        <condition object="tally" variable="score"><above>last_place.score</above><pop state="first_initial" /></condition>
        <condition object="tally" variable="score"><atmost>last_place.score</atmost><reset /></condition>
      </conditions>
    </state>

    <state name="first_initial">
      <objects>
        <group name="captions">
          <member><position><y>24</y></position><sprite><text style="heading"><content>TOP HOG</content></text></sprite></member>
          <member><position><y>58</y></position><sprite><text><content>SCORE</content><number>tally.score</number></text></sprite></member>
          <member><position><y>80</y></position><sprite><text style="initial"><letter>tally.first</letter><letter>tally.middle</letter><letter>tally.last</letter></text></sprite></member>
          <member><position><y>128</y></position><sprite><text style="hint"><content>UP and DOWN choose, SPACE accepts</content></text></sprite></member>
        </group>
        <object name="cursor">
          <sprite><rectangle><width>21</width><height>3</height><color>#e2506a</color></rectangle></sprite>
          <position><x>window.width.center - 36</x><y>106</y></position>
        </object>
      </objects>
      <shows><show object="best" /></shows>
      <music sound="pen" />
      <inputs>
        <input button="up pad1.up"><inc variable="tally.first" /></input>
        <input button="down pad1.down"><dec variable="tally.first" /></input>
        <input button="space pad1.a"><pop state="middle_initial" /></input>
      </inputs>
    </state>

    <state name="middle_initial" from="first_initial">
      <objects>
        <object name="cursor"><position><x>window.width.center - 12</x></position></object>
      </objects>
      <inputs>
        <input button="up pad1.up"><inc variable="tally.middle" /></input>
        <input button="down pad1.down"><dec variable="tally.middle" /></input>
        <input button="space pad1.a"><pop state="last_initial" /></input>
      </inputs>
    </state>

    <state name="last_initial" from="first_initial">
      <objects>
        <object name="cursor"><position><x>window.width.center + 12</x></position></object>
      </objects>
      <inputs>
        <input button="up pad1.up"><inc variable="tally.last" /></input>
        <input button="down pad1.down"><dec variable="tally.last" /></input>
        <input button="space pad1.a"><rank variable="tally.score" into="best" /><reset /></input>
      </inputs>
    </state>
  </states>

  <demo>
    <seed>7</seed>
    <frames>1103</frames>
    <press button="space">1</press><release button="space">2</release>
    <press button="right">63</press><release button="right">64</release>
    <press button="up">103</press><release button="up">104</release>
    <press button="right">175</press><release button="right">176</release>
    <press button="down">247</press><release button="down">248</release>
    <press button="left">271</press><release button="left">272</release>
    <press button="down">295</press><release button="down">296</release>
    <press button="right">343</press><release button="right">344</release>
    <press button="down">367</press><release button="down">368</release>
    <press button="left">415</press><release button="left">416</release>
    <press button="up">463</press><release button="up">464</release>
    <press button="down">495</press><release button="down">496</release>
    <press button="left">503</press><release button="left">504</release>
    <press button="down">527</press><release button="down">528</release>
    <press button="left">551</press><release button="left">552</release>
    <press button="up">623</press><release button="up">624</release>
    <press button="right">647</press><release button="right">648</release>
    <press button="up">671</press><release button="up">672</release>
    <press button="left">695</press><release button="left">696</release>
    <press button="up">719</press><release button="up">720</release>
    <press button="left">791</press><release button="left">792</release>
    <press button="down">863</press><release button="down">864</release>
    <press button="right">887</press><release button="right">888</release>
    <press button="down">911</press><release button="down">912</release>
    <press button="right">959</press><release button="right">960</release>
    <press button="down">983</press><release button="down">984</release>
    <press button="left">1031</press><release button="left">1032</release>
    <press button="up">1079</press><release button="up">1080</release>
  </demo>
</game>
