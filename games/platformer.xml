<?xml version="1.0" encoding="UTF-8"?>
<!--
  Lamplighter: a platformer in two scenes.

  The boats are still out and the harbour is dark. Fetch the lantern and carry it to the brazier, first on the
  quay and then on the tower. Its light shows hidden coins, and planks that cannot be seen without it. Crabs,
  gulls and the sea each cost one of three lives and send the lantern back. Landing on a crab is safe.

  Left and Right walk, Up and Down climb, Space leaps, P pauses. A leap cannot be steered once it has begun.
-->
<game>
  <window name="Lamplighter">
    <width>384</width><height>240</height><scale>3</scale><background>#141633</background>
  </window>

  <variables>
    <variable name="tile">16</variable>
    <variable name="gravity">0.2</variable>
    <variable name="walk_speed">1.5</variable>
    <variable name="climb_speed">1</variable>
    <variable name="leap_height">26</variable>
    <variable name="sea_level">window.bottom - 14</variable>
    <variable name="beat">0.3</variable>
  </variables>

  <sounds>
    <sound name="leap" wave="triangle"><note pitch="D4" to="D5">0.12</note></sound>
    <sound name="coin"><volume>0.12</volume><note pitch="A5">0.04</note><note pitch="D6">0.1</note></sound>
    <sound name="stomp" wave="noise"><note pitch="900" to="200">0.1</note></sound>
    <sound name="ouch" wave="sawtooth"><volume>0.2</volume><note pitch="A4" to="D2">0.45</note></sound>
    <sound name="lift" wave="sine">
      <note pitch="D5">0.07</note><note pitch="F5">0.07</note><note pitch="A5">0.16</note>
    </sound>
    <sound name="kindle">
      <volume>0.2</volume>
      <part wave="noise"><note pitch="200" to="2400">0.4</note></part>
      <part wave="triangle">
        <note pitch="D4">0.2</note><note pitch="A4">0.2</note><note pitch="D5">0.6</note>
      </part>
    </sound>
    <sound name="homecoming" wave="triangle">
      <note pitch="A4">0.15</note><note pitch="D5">0.3</note><note pitch="F#5">0.15</note>
      <note pitch="A5">0.3</note><note pitch="G5">0.15</note><note pitch="E5">0.15</note>
      <note pitch="F#5">0.15</note><note pitch="D5">0.7</note>
    </sound>
    <sound name="foghorn" wave="sawtooth">
      <volume>0.2</volume>
      <note pitch="A2">0.6</note><rest>0.1</rest><note pitch="D2">1.1</note>
    </sound>
    <sound name="shanty" wave="triangle">
      <loop />
      <volume>0.1</volume>
      <part>
        <note pitch="D4">2 * beat</note><note pitch="F4">beat</note><note pitch="A4">2 * beat</note>
        <note pitch="G4">beat</note><note pitch="E4">2 * beat</note><note pitch="C4">beat</note>
        <note pitch="E4">3 * beat</note><note pitch="F4">2 * beat</note><note pitch="A4">beat</note>
        <note pitch="D5">2 * beat</note><note pitch="C5">beat</note><note pitch="A4">2 * beat</note>
        <note pitch="E4">beat</note><note pitch="D4">3 * beat</note>
      </part>
      <part wave="sine">
        <note pitch="D3">6 * beat</note><note pitch="C3">6 * beat</note><note pitch="Bb2">6 * beat</note>
        <note pitch="A2">3 * beat</note><note pitch="D3">3 * beat</note>
      </part>
    </sound>
  </sounds>

  <styles>
    <style name="plain"><size>8</size><color>#f4e9d8</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>8</size><color>#ffc857</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>24</size><color>#ffc857</color><font>assets/pressstart2p.ttf</font></style>
    <style name="oilskins">
      <color>#ffc857</color>
      <color char="o">#d98e32</color>
      <color char="f">#f2b89b</color>
      <color char="w">#f4e9d8</color>
      <color char="k">#1b1430</color>
      <color char="b">#4f7cc4</color>
    </style>
    <style name="timber">
      <color>#a86f4c</color>
      <color char="l">#dba570</color>
      <color char="d">#5e3b3a</color>
    </style>
    <style name="masonry">
      <color>#565a85</color>
      <color char="l">#9297bd</color>
      <color char="d">#33345c</color>
    </style>
    <style name="fire">
      <color>#ff8c42</color>
      <color char="y">#ffe9a3</color>
      <color char="i">#aab0d0</color>
      <color char="d">#565a85</color>
    </style>
    <style name="wildlife">
      <color>#ef5d60</color>
      <color char="w">#f4e9d8</color>
      <color char="g">#aab0d0</color>
      <color char="y">#ffc857</color>
    </style>
  </styles>

  <kit>
    <group name="captions">
      <sprite><text style="plain"><content /></text></sprite>
      <position><x><centered /></x></position>
    </group>

    <object name="card">
      <sprite><rectangle><width>window.right</width><height>96</height><color>#141633e0</color></rectangle></sprite>
      <position><x>0</x><y>68</y></position>
    </object>

    <object name="sky">
      <sprite><svg><path>assets/harbour.svg</path><hide>beam</hide><hide>night</hide></svg></sprite>
      <position><x>0</x><y>0</y></position>
    </object>

    <!-- What each character of a level stands for. A scene takes this map and draws its rows. -->
    <map name="level">
      <tile><width>tile</width><height>tile</height></tile>
      <position><x>0</x><y>tile</y></position>

      <group name="stones" class="floor" char="#">
        <sprite>
          <bitmap style="masonry">
            <row>llllllll</row>
            <row>*******d</row>
            <row>*******d</row>
            <row>dddddddd</row>
            <row>***d****</row>
            <row>***d****</row>
            <row>***d****</row>
            <row>dddddddd</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <collisions />
      </group>

      <group name="decking" class="floor">
        <sprite>
          <bitmap style="timber">
            <row>llllllll</row>
            <row>*******d</row>
            <row>dddddddd</row>
            <row>.d....d.</row>
            <row>..d..d..</row>
            <row>...dd...</row>
            <row>........</row>
            <row>........</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <collisions><hitbox><rectangle><width>tile</width><height>6</height></rectangle></hitbox></collisions>
        <group name="planks" char="=" />
        <group name="hidden_planks" char="~"><dark>unlit</dark></group>
      </group>

      <!-- A hatch is the top of a ladder, and can be stood on. -->
      <group name="ladders" class="ladder">
        <sprite>
          <bitmap style="timber">
            <row>.*llll*.</row>
            <row>.*....*.</row>
            <row>.*....*.</row>
            <row>.*....*.</row>
            <row>.*llll*.</row>
            <row>.*....*.</row>
            <row>.*....*.</row>
            <row>.*....*.</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <group name="rungs" char="H" />
        <group name="hatches" char="T"><collisions /></group>
      </group>

      <!-- Crabs and ferries turn round at these. -->
      <group name="limits" class="limit" char="|">
        <sprite><rectangle><width>tile</width><height>tile</height></rectangle></sprite>
        <drawn>false</drawn>
        <collisions />
      </group>

      <group name="ferries" class="ferry" char="F">
        <sprite>
          <bitmap style="timber">
            <row>llllllllllllllllll</row>
            <row>d****************d</row>
            <row>.dddddddddddddddd.</row>
            <row>.d**************d.</row>
            <row>..dddddddddddddd..</row>
            <row>...d**********d...</row>
            <row>....dddddddddd....</row>
            <row>..................</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <velocity><x>0.5</x></velocity>
        <collisions>
          <collision class="limit"><bounce /></collision>
        </collisions>
      </group>

      <group name="coins">
        <sprite>
          <bitmap style="oilskins">
            <row>..***..</row>
            <row>.*w**o.</row>
            <row>*w*o**o</row>
            <row>*w*o**o</row>
            <row>***o**o</row>
            <row>.****o.</row>
            <row>..ooo..</row>
          </bitmap>
        </sprite>
        <collisions>
          <collision object="keeper"><inc variable="tally.score">50</inc><play sound="coin" /><die /></collision>
        </collisions>
        <group name="plain_coins" char="o" />
        <group name="hidden_coins" char="?"><dark>unseen</dark></group>
      </group>

      <group name="crabs" class="crab" char="c">
        <sprite name="claws_up">
          <bitmap style="wildlife">
            <row>*.*........*.*</row>
            <row>***..w..w..***</row>
            <row>.*...*..*...*.</row>
            <row>.************.</row>
            <row>...********...</row>
            <row>..**********..</row>
            <row>.*..*....*..*.</row>
            <row>.*..*....*..*.</row>
          </bitmap>
        </sprite>
        <sprite name="claws_down">
          <bitmap style="wildlife">
            <row>..............</row>
            <row>.*...w..w...*.</row>
            <row>***..*..*..***</row>
            <row>.************.</row>
            <row>...********...</row>
            <row>.************.</row>
            <row>*..*......*..*</row>
            <row>...*......*...</row>
          </bitmap>
        </sprite>
        <animation><interval>0.2</interval><frame sprite="claws_up" /><frame sprite="claws_down" /></animation>
        <velocity><x>-0.5</x></velocity>
        <acceleration><y>gravity</y></acceleration>
        <collisions>
          <collision class="floor"><land /></collision>
          <collision class="limit" side="horizontal"><bounce /></collision>
          <collision object="keeper" side="top"><inc variable="tally.score">100</inc><play sound="stomp" /><die /></collision>
        </collisions>
      </group>

      <group name="gulls" class="gull" char="g">
        <sprite name="wings_up">
          <bitmap style="wildlife">
            <row>..gg..........</row>
            <row>...ggg........</row>
            <row>....ggg...ww..</row>
            <row>ww..wggwwwwwyy</row>
            <row>.wwwwwwwwww...</row>
            <row>...wwwwww.....</row>
            <row>..............</row>
          </bitmap>
        </sprite>
        <sprite name="wings_down">
          <bitmap style="wildlife">
            <row>..............</row>
            <row>..............</row>
            <row>..........ww..</row>
            <row>ww..wwwwwwwwyy</row>
            <row>.wwwwgggwww...</row>
            <row>...wgggww.....</row>
            <row>...gg.........</row>
          </bitmap>
        </sprite>
        <animation><interval>0.25</interval><frame sprite="wings_up" /><frame sprite="wings_down" /></animation>
        <velocity><x>0.8</x></velocity>
        <collisions>
          <collision edge="right"><wrap /></collision>
        </collisions>
      </group>

      <object name="brazier" char="B">
        <sprite name="cold">
          <bitmap style="fire">
            <row>........</row>
            <row>........</row>
            <row>........</row>
            <row>i.d.d..i</row>
            <row>iiiiiiii</row>
            <row>.iddddi.</row>
            <row>...ii...</row>
            <row>..iiii..</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <sprite name="flame_left">
          <bitmap style="fire">
            <row>..*.....</row>
            <row>..**.*..</row>
            <row>.**y***.</row>
            <row>i*yyyy*i</row>
            <row>iiiiiiii</row>
            <row>.iddddi.</row>
            <row>...ii...</row>
            <row>..iiii..</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <sprite name="flame_right">
          <bitmap style="fire">
            <row>.....*..</row>
            <row>..*.**..</row>
            <row>.***y**.</row>
            <row>i*yyyy*i</row>
            <row>iiiiiiii</row>
            <row>.iddddi.</row>
            <row>...ii...</row>
            <row>..iiii..</row>
            <scale>2</scale>
          </bitmap>
        </sprite>
        <animation name="burning"><interval>0.1</interval><frame sprite="flame_left" /><frame sprite="flame_right" /></animation>
        <poses><standing sprite="cold" /></poses>
        <collisions>
          <collision object="keeper" sprite="cold">
            <condition object="lantern" distance="keeper"><below>tile</below></condition>
            <despawn object="lantern" />
            <become sprite="burning" />
            <inc variable="tally.score">500</inc>
            <play sound="kindle" />
          </collision>
        </collisions>
        <timers>
          <timer sprite="burning"><after>1.2</after><inc variable="tally.braziers" /></timer>
        </timers>
      </object>

      <object name="keeper" char="K">
        <sprite name="standing">
          <bitmap style="oilskins">
            <row>....****....</row>
            <row>...******...</row>
            <row>.oooooooooo.</row>
            <row>...wffkff...</row>
            <row>...wffffff..</row>
            <row>...wwwwww...</row>
            <row>..***wwww*..</row>
            <row>..*o**ww**..</row>
            <row>..*o******..</row>
            <row>..*o******..</row>
            <row>..*ff*****..</row>
            <row>..oooooooo..</row>
            <row>...bb..bb...</row>
            <row>...bb..bb...</row>
            <row>...bb..bb...</row>
            <row>...www.www..</row>
          </bitmap>
        </sprite>
        <sprite name="striding">
          <bitmap style="oilskins">
            <row>............</row>
            <row>....****....</row>
            <row>...******...</row>
            <row>.oooooooooo.</row>
            <row>...wffkff...</row>
            <row>...wffffff..</row>
            <row>...wwwwww...</row>
            <row>..***wwww*..</row>
            <row>.**o**ww***.</row>
            <row>.*o*******ff</row>
            <row>.ff*******..</row>
            <row>..oooooooo..</row>
            <row>..bbb..bbb..</row>
            <row>.bbb....bb..</row>
            <row>.wb.....bb..</row>
            <row>.ww.....www.</row>
          </bitmap>
        </sprite>
        <sprite name="passing">
          <bitmap style="oilskins">
            <row>....****....</row>
            <row>...******...</row>
            <row>.oooooooooo.</row>
            <row>...wffkff...</row>
            <row>...wffffff..</row>
            <row>...wwwwww...</row>
            <row>..***wwww*..</row>
            <row>..**o*ww**..</row>
            <row>..**o*****..</row>
            <row>..***off**..</row>
            <row>..********..</row>
            <row>..oooooooo..</row>
            <row>....bbbb....</row>
            <row>....bbbb....</row>
            <row>...wwbb.....</row>
            <row>.....www....</row>
          </bitmap>
        </sprite>
        <sprite name="aloft">
          <bitmap style="oilskins">
            <row>....****....</row>
            <row>...******...</row>
            <row>.oooooooooo.</row>
            <row>...wffkff..f</row>
            <row>f..wffffff.*</row>
            <row>*..wwwwww.**</row>
            <row>*****wwww**.</row>
            <row>.*****ww**..</row>
            <row>..********..</row>
            <row>..********..</row>
            <row>.oooooooooo.</row>
            <row>..bbb..bbb..</row>
            <row>.wbb....bb..</row>
            <row>.ww.....www.</row>
            <row>............</row>
            <row>............</row>
          </bitmap>
        </sprite>
        <animation name="walking"><interval>0.12</interval><frame sprite="striding" /><frame sprite="passing" /></animation>
        <acceleration><y>gravity</y></acceleration>
        <poses><standing sprite="standing" /><walking sprite="walking" /><falling sprite="aloft" /></poses>
        <mirror>left</mirror>
        <collisions>
          <hitbox><rectangle><width>8</width><height>tile</height></rectangle><position><x>2</x></position></hitbox>
          <collision edge="horizontal"><stick /></collision>
          <collision edge="bottom"><trigger action="lose_life" /></collision>
          <collision class="floor"><land /></collision>
          <collision object="hatches"><land /></collision>
          <collision class="ferry" side="bottom"><land /><ride /></collision>
          <collision class="crab" side="bottom"><set variable="self.velocity.y">-2.5</set></collision>
          <collision class="crab" side="horizontal"><trigger action="lose_life" /></collision>
          <collision class="gull"><trigger action="lose_life" /></collision>
          <!-- Held just overhead, the lantern no longer touches him, so this runs once. -->
          <collision object="lantern">
            <set variable="lantern.x">self.x + (self.width - lantern.width) / 2</set>
            <set variable="lantern.y">self.y - lantern.height - 1</set>
            <carry />
            <play sound="lift" />
          </collision>
        </collisions>
        <actions>
          <action name="left"><move direction="left">walk_speed</move></action>
          <action name="right"><move direction="right">walk_speed</move></action>
          <action name="up"><climb direction="up" class="ladder">climb_speed</climb></action>
          <action name="down"><climb direction="down" class="ladder">climb_speed</climb></action>
          <action name="leap"><leap>leap_height</leap><play sound="leap" /></action>
          <action name="lose_life">
            <dec variable="tally.lives" />
            <play sound="ouch" />
            <reset object="lantern" />
            <reset object="keeper" />
            <set variable="self.blink">1</set>
          </action>
        </actions>
      </object>

      <object name="lantern" char="L">
        <sprite>
          <bitmap style="fire">
            <row>...ii...</row>
            <row>..i..i..</row>
            <row>.iiiiii.</row>
            <row>.i*yy*i.</row>
            <row>.iyyyyi.</row>
            <row>.iyyyyi.</row>
            <row>.i*yy*i.</row>
            <row>.iiiiii.</row>
          </bitmap>
        </sprite>
        <light>3.5 * tile</light>
        <collisions />
      </object>
    </map>

    <!-- As a shadow it follows the lantern, and goes out with it. -->
    <object name="glow">
      <sprite><svg><path>assets/glow.svg</path></svg></sprite>
      <position><x>0</x><y>window.bottom</y></position>
      <shadow object="lantern" />
    </object>
  </kit>

  <objects>
    <object name="tally">
      <variables>
        <variable name="score">0</variable>
        <variable name="lives">3</variable>
        <variable name="braziers">0</variable>
      </variables>
    </object>
  </objects>

  <states>
    <state name="title">
      <objects>
        <object name="sky" />
        <group name="captions">
          <member><position><y>24</y></position><sprite><text style="heading"><content>LAMPLIGHTER</content></text></sprite></member>
          <member><position><y>56</y></position><sprite><text><content>Bring the boats home</content></text></sprite></member>
          <member><position><y>88</y></position><sprite><text><content>Carry the lantern to each brazier.</content></text></sprite></member>
          <member><position><y>100</y></position><sprite><text><content>Its light shows what the dark hides.</content></text></sprite></member>
          <member><position><y>124</y></position><sprite><text><content>ARROWS walk and climb</content></text></sprite></member>
          <member><position><y>136</y></position><sprite><text><content>SPACE leaps   P pauses</content></text></sprite></member>
          <member><position><y>160</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <music sound="shanty" />
      <inputs>
        <input button="space pad1.a"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <objects>
        <group name="waves">
          <columns>13</columns>
          <rows>1</rows>
          <sprite>
            <bitmap>
              <row>..www...........</row>
              <row>ww***ww.....wwww</row>
              <row>*******wwwww****</row>
              <row>****************</row>
              <row>****************</row>
              <row>****************</row>
              <row>****************</row>
              <scale>2</scale>
              <color>#1f3f73e0</color>
              <color char="w">#7fb2d9</color>
            </bitmap>
          </sprite>
          <position><x>0</x><y>sea_level</y></position>
          <velocity><x>-0.25</x></velocity>
          <collisions>
            <collision edge="left"><wrap /></collision>
          </collisions>
        </group>
        <group name="status">
          <sprite><text style="plain"><content /></text></sprite>
          <position><y>4</y></position>
          <member>
            <position><x>8</x></position>
            <sprite><text><content>SCORE</content><number>tally.score</number></text></sprite>
          </member>
          <member>
            <position><x><centered /></x></position>
            <sprite><text style="hint"><choose><by>tally.braziers</by><word>THE QUAY</word><word>THE TOWER</word></choose></text></sprite>
          </member>
          <member>
            <position><x>window.right - 64</x></position>
            <sprite><text><content>LIVES</content><number>tally.lives</number></text></sprite>
          </member>
        </group>
      </objects>
      <scenes>
        <scene name="quay">
          <objects>
            <object name="sky" />
            <object name="glow" />
            <map name="level">
              <row>........................</row>
              <row>........................</row>
              <row>.......o................</row>
              <row>.B..?.....|.?.c..|......</row>
              <row>=====..~~..======..==T==</row>
              <row>.....................H..</row>
              <row>..........g..........H..</row>
              <row>.....................H..</row>
              <row>..o..o............|c.H.|</row>
              <row>.T====...........T======</row>
              <row>.H.......o.o.o...H......</row>
              <row>.H.K.............H.o..L.</row>
              <row>######|.F.......|#######</row>
              <row>######...........#######</row>
            </map>
          </objects>
          <conditions>
            <condition object="tally" variable="braziers"><atleast>1</atleast><enter scene="tower" /></condition>
          </conditions>
        </scene>
        <scene name="tower">
          <objects>
            <object name="sky">
              <sprite><svg><path>assets/harbour.svg</path><hide>beam</hide><hide>sun</hide></svg></sprite>
            </object>
            <object name="rail">
              <sprite><rectangle><width>11 * tile</width><height>2</height><color>#565a85</color></rectangle></sprite>
              <position><x>5 * tile</x><y>8 * tile + 12</y></position>
            </object>
            <object name="glow" />
            <map name="level">
              <row>........................</row>
              <row>........................</row>
              <row>......?..?..?......B....</row>
              <row>.=T==~~~..~~~..~~=====..</row>
              <row>..H.....................</row>
              <row>..H....g................</row>
              <row>..H......o.o.o..........</row>
              <row>.====|.F.......|====T==.</row>
              <row>....................H...</row>
              <row>...........?........H...</row>
              <row>.......o..........|.Hc.|</row>
              <row>.K..L..|.c..|....=======</row>
              <row>######..####..~~........</row>
              <row>######..####............</row>
              <!-- Up here the ferry is a trolley, which runs along the rail. -->
              <group name="ferries">
                <sprite>
                  <bitmap style="timber">
                    <row>llllllllllllllllll</row>
                    <row>******************</row>
                    <row>ddllddddddddddlldd</row>
                    <row>.l**l........l**l.</row>
                    <row>.l**l........l**l.</row>
                    <row>..ll..........ll..</row>
                    <row>..................</row>
                    <row>..................</row>
                    <scale>2</scale>
                  </bitmap>
                </sprite>
              </group>
            </map>
          </objects>
          <conditions>
            <condition object="tally" variable="braziers"><atleast>2</atleast><push state="won" /></condition>
          </conditions>
        </scene>
      </scenes>
      <music sound="shanty" />
      <inputs>
        <input button="left a pad1.left"><trigger object="keeper" action="left" /></input>
        <input button="right d pad1.right"><trigger object="keeper" action="right" /></input>
        <input button="up w pad1.up"><trigger object="keeper" action="up" /></input>
        <input button="down s pad1.down"><trigger object="keeper" action="down" /></input>
        <input button="space pad1.a"><trigger object="keeper" action="leap" /></input>
        <input button="p pad1.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="tally" variable="lives"><atmost>0</atmost><push state="lost" /></condition>
      </conditions>
    </state>

    <state name="paused">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>92</y></position><sprite><text style="heading"><content>PAUSED</content></text></sprite></member>
          <member><position><y>132</y></position><sprite><text><content>P to carry on</content></text></sprite></member>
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
          <member><position><y>82</y></position><sprite><text style="heading"><content>LIGHTS OUT</content></text></sprite></member>
          <member><position><y>120</y></position><sprite><text><content>SCORE</content><number>tally.score</number></text></sprite></member>
          <member><position><y>142</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <music sound="foghorn" />
      <inputs>
        <input button="space pad1.a"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <objects>
        <object name="sky">
          <sprite><svg><path>assets/harbour.svg</path><hide>sun</hide></svg></sprite>
        </object>
        <group name="captions">
          <member><position><y>112</y></position><sprite><text style="heading"><content>SAFE HOME</content></text></sprite></member>
          <member><position><y>148</y></position><sprite><text><content>SCORE</content><number>tally.score</number></text></sprite></member>
          <member><position><y>168</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <music sound="homecoming" />
      <inputs>
        <input button="space pad1.a"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
