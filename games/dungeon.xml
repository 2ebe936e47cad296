<?xml version="1.0" encoding="UTF-8"?>
<!--
  The Warden's Crown, a small dungeon. Find the key, unlock the north door of the hall, defeat the Warden and take
  his crown. You lose with your last heart.

  Space starts. The arrows, or W, A, S and D, walk, and Space throws an axe the way you face. P pauses.
  Walk into a chest to open it. One of them bites, unless an axe wakes it first.

  This file says how things look, sound and touch. What they decide is in components: dungeon.yaml lists them, and
  their handlers are in dungeon/.
-->
<game>
  <window name="The Warden's Crown">
    <width>320</width>
    <height>240</height>
    <scale>3</scale>
    <background>#14101c</background>
  </window>

  <variables>
    <variable name="tile">16</variable>
    <variable name="top">tile * 2</variable>
    <variable name="hearts">5</variable>
    <variable name="stride">1.6</variable>
    <variable name="recoil">5</variable>
    <variable name="beat">0.3</variable>
  </variables>

  <sounds>
    <sound name="throw" wave="noise"><volume>0.1</volume><note pitch="1200" to="4000">0.1</note></sound>
    <sound name="strike"><volume>0.15</volume><note pitch="A3" to="D3">0.07</note></sound>
    <sound name="slay" wave="noise"><volume>0.2</volume><note pitch="2000" to="120">0.25</note></sound>
    <sound name="ouch" wave="sawtooth"><volume>0.2</volume><note pitch="F4" to="F3">0.18</note></sound>
    <sound name="snap" wave="sawtooth">
      <volume>0.25</volume><note pitch="D2" to="A2">0.25</note><note pitch="900" wave="noise">0.08</note>
    </sound>
    <sound name="spell" wave="sine"><volume>0.2</volume><note pitch="D6" to="G#4">0.2</note></sound>
    <sound name="treasure" wave="triangle">
      <note pitch="A4">0.06</note><note pitch="E5">0.06</note><note pitch="D5">0.06</note><note pitch="A5">0.2</note>
    </sound>
    <sound name="unlock">
      <volume>0.15</volume>
      <note pitch="E5">0.03</note><rest>0.06</rest><note pitch="A4">0.03</note><note pitch="150" wave="noise">0.4</note>
    </sound>
    <sound name="march" wave="triangle">
      <loop />
      <volume>0.13</volume>
      <part>
        <note pitch="D2">beat * 3</note><note pitch="A2">beat</note><note pitch="Bb2">beat * 3</note>
        <note pitch="F2">beat</note><note pitch="G2">beat * 3</note><note pitch="Eb2">beat</note>
        <note pitch="A2">beat * 4</note>
      </part>
      <part wave="sine">
        <rest>beat</rest><note pitch="A4">beat</note><note pitch="F4">beat * 2</note>
        <rest>beat</rest><note pitch="G4">beat</note><note pitch="D4">beat * 2</note>
        <rest>beat</rest><note pitch="Bb4">beat</note><note pitch="Eb4">beat * 2</note>
        <note pitch="E4">beat</note><note pitch="C#4">beat * 3</note>
      </part>
    </sound>
    <sound name="coronation">
      <volume>0.15</volume>
      <part>
        <note pitch="A4">beat</note><note pitch="D5">beat / 2</note><note pitch="E5">beat / 2</note>
        <note pitch="G5">beat</note><note pitch="E5">beat</note><note pitch="F#5">beat * 3</note>
      </part>
      <part wave="triangle">
        <note pitch="D3">beat * 2</note><note pitch="C3">beat * 2</note><note pitch="D3">beat * 3</note>
      </part>
    </sound>
    <sound name="knell" wave="triangle">
      <note pitch="Eb3">beat * 2</note><rest>beat / 2</rest><note pitch="D3" to="D2">beat * 4</note>
    </sound>
  </sounds>

  <styles>
    <style name="logo"><size>32</size><color>#ffcd55</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>16</size><color>#ffcd55</color><font>assets/pressstart2p.ttf</font></style>
    <style name="label"><size>8</size><color>#b9b2d0</color><font>assets/pressstart2p.ttf</font></style>

    <!-- Every picture is painted from this one palette. A capital is the darker shade. -->
    <style name="art">
      <scale>2</scale>
      <color char="k">#14101c</color><color char="w">#f2ecdc</color><color char="W">#a9a3b8</color>
      <color char="f">#2a2438</color><color char="F">#231e30</color>
      <color char="s">#6a6490</color><color char="S">#4a446b</color>
      <color char="r">#ef4f5a</color><color char="R">#9c2f4b</color>
      <color char="y">#ffcd55</color><color char="Y">#f08a3c</color>
      <color char="g">#7fdb6a</color><color char="G">#3a9a5c</color>
      <color char="b">#5aa9f0</color><color char="B">#3563b5</color>
      <color char="p">#b579e8</color><color char="P">#7045a8</color>
      <color char="n">#a8683e</color><color char="N">#6b3d2e</color>
    </style>
  </styles>

  <kit>
    <!-- What each character of a room means. Each scene draws its own rows, and must use them all. -->
    <map name="room">
      <tile><width>tile</width><height>tile</height></tile>
      <position><x>0</x><y>top</y></position>

      <group name="walls" class="wall">
        <collisions />
        <group name="masonry" char="#">
          <sprite>
            <bitmap style="art">
              <row>sssSsssk</row>
              <row>SSSSSSSk</row>
              <row>SSSSSSSk</row>
              <row>kkkkkkkk</row>
              <row>sssksssS</row>
              <row>SSSkSSSS</row>
              <row>SSSkSSSS</row>
              <row>kkkkkkkk</row>
            </bitmap>
          </sprite>
        </group>
        <group name="torches" char="i">
          <sprite name="tall">
            <bitmap style="art">
              <row>sssYsssk</row>
              <row>SSSyYSSk</row>
              <row>SSYyYSSk</row>
              <row>kkYwyYkk</row>
              <row>sssnNssS</row>
              <row>SSSnNSSS</row>
              <row>SSSkNSSS</row>
              <row>kkkkkkkk</row>
            </bitmap>
          </sprite>
          <sprite name="low">
            <bitmap style="art">
              <row>sssSYssk</row>
              <row>SSSSSSSk</row>
              <row>SSSYyYSk</row>
              <row>kkYywYkk</row>
              <row>sssnNssS</row>
              <row>SSSnNSSS</row>
              <row>SSSkNSSS</row>
              <row>kkkkkkkk</row>
            </bitmap>
          </sprite>
          <animation><interval>0.2</interval><frame sprite="tall" /><frame sprite="low" /></animation>
        </group>
      </group>

      <group name="bones" char="x">
        <sprite>
          <bitmap style="art">
            <row>.SSS....</row>
            <row>SFSFS...</row>
            <row>.SSS...S</row>
            <row>.S.S..S.</row>
            <row>.....S..</row>
          </bitmap>
        </sprite>
      </group>
      <group name="carpet" char="=">
        <sprite><rectangle><width>tile</width><height>tile</height><color>#9c2f4b60</color></rectangle></sprite>
      </group>
    </map>

    <object name="chest" class="chest">
      <sprite name="shut">
        <bitmap style="art">
          <row>........</row>
          <row>.nnnnnn.</row>
          <row>nnnnnnnN</row>
          <row>YYYyyYYY</row>
          <row>NNNykNNN</row>
          <row>nnnnnnnN</row>
          <row>nnnnnnnN</row>
          <row>YNNNNNNY</row>
        </bitmap>
      </sprite>
      <sprite name="open">
        <bitmap style="art">
          <row>.NNNNNN.</row>
          <row>NkkkkkkN</row>
          <row>NkkkkkkN</row>
          <row>YYYYYYYY</row>
          <row>NNNyyNNN</row>
          <row>nnnnnnnN</row>
          <row>nnnnnnnN</row>
          <row>YNNNNNNY</row>
        </bitmap>
      </sprite>
      <collisions />
      <actions>
        <action name="open">
          <become sprite="open" /><release object="glitter">12</release><play sound="treasure" />
        </action>
      </actions>
    </object>

    <object name="gold_chest" from="chest" entity="TreasureChest">
      <parameters><parameter name="Chest.gold">25 * danger</parameter></parameters>
    </object>

    <object name="monster" class="monster">
      <mirror>left</mirror>
      <collisions>
        <hitbox><circle><radius>7</radius></circle><position><x>1</x><y>1</y></position></hitbox>
        <collision edge="all"><stick /></collision>
        <collision class="wall"><bounce>0</bounce></collision>
        <collision class="chest"><bounce>0</bounce></collision>
        <collision object="hero" sprite="awake">
          <tell message="Damage" object="touched"><argument name="amount">self.Fangs.power</argument></tell>
          <bounce />
        </collision>
      </collisions>
      <actions>
        <action message="Hurt"><set variable="self.blink">0.25</set></action>
        <action message="Die">
          <tell message="Loot" object="hero">
            <argument name="gold">self.Health.max * 5</argument>
            <argument name="keys">0</argument>
          </tell>
          <release object="glitter">10</release><play sound="slay" /><despawn />
        </action>
      </actions>
    </object>

    <object name="slime" from="monster" entity="Slime">
      <sprite name="round">
        <bitmap style="art">
          <row>........</row>
          <row>...gg...</row>
          <row>..gwgg..</row>
          <row>.gwgggg.</row>
          <row>.ggkgkg.</row>
          <row>gggggggG</row>
          <row>gggggGGG</row>
          <row>.GGGGGG.</row>
        </bitmap>
      </sprite>
      <sprite name="flat">
        <bitmap style="art">
          <row>........</row>
          <row>........</row>
          <row>........</row>
          <row>..gwgg..</row>
          <row>.gwgggg.</row>
          <row>gggkgkgG</row>
          <row>gggggGGG</row>
          <row>GGGGGGGG</row>
        </bitmap>
      </sprite>
      <animation name="awake"><interval>0.35</interval><frame sprite="round" /><frame sprite="flat" /></animation>
      <drag>0.05</drag>
      <parameters><parameter name="Health.max">1 + danger</parameter></parameters>
    </object>

    <object name="bat" from="monster" entity="Bat">
      <sprite name="high">
        <bitmap style="art">
          <row>p......p</row>
          <row>pp....pp</row>
          <row>pPp..pPp</row>
          <row>pPppppPp</row>
          <row>.PyppyP.</row>
          <row>..pppp..</row>
          <row>...ww...</row>
          <row>........</row>
        </bitmap>
      </sprite>
      <sprite name="low">
        <bitmap style="art">
          <row>........</row>
          <row>........</row>
          <row>..p..p..</row>
          <row>.PppppP.</row>
          <row>pPyppyPp</row>
          <row>pPppppPp</row>
          <row>p..ww..p</row>
          <row>p......p</row>
        </bitmap>
      </sprite>
      <animation name="awake"><interval>0.12</interval><frame sprite="high" /><frame sprite="low" /></animation>
    </object>

    <!-- It passes for a chest, except that now and then it peeks. -->
    <object name="mimic" from="monster" class="chest" entity="MonsterChest">
      <sprite name="shut">
        <bitmap style="art">
          <row>........</row>
          <row>.nnnnnn.</row>
          <row>nnnnnnnN</row>
          <row>YYYyyYYY</row>
          <row>NNNykNNN</row>
          <row>nnnnnnnN</row>
          <row>nnnnnnnN</row>
          <row>YNNNNNNY</row>
        </bitmap>
      </sprite>
      <sprite name="peeking">
        <bitmap style="art">
          <row>.nnnnnn.</row>
          <row>nnnnnnnN</row>
          <row>YYYyyYYY</row>
          <row>krkkkkrk</row>
          <row>NNNykNNN</row>
          <row>nnnnnnnN</row>
          <row>nnnnnnnN</row>
          <row>YNNNNNNY</row>
        </bitmap>
      </sprite>
      <sprite name="gaping">
        <bitmap style="art">
          <row>.nnnnnn.</row>
          <row>nrnnnnrN</row>
          <row>YYYYYYYY</row>
          <row>wkwkkwkw</row>
          <row>kkRrrRkk</row>
          <row>kwkrrkwk</row>
          <row>nnnrrnnN</row>
          <row>YNNNNNNY</row>
        </bitmap>
      </sprite>
      <animation name="asleep">
        <interval>0.4</interval>
        <frame sprite="shut" /><frame sprite="shut" /><frame sprite="shut" /><frame sprite="shut" />
        <frame sprite="shut" /><frame sprite="shut" /><frame sprite="shut" /><frame sprite="peeking" />
      </animation>
      <animation name="awake">
        <interval>0.15</interval><frame sprite="gaping" /><frame sprite="peeking" />
      </animation>
      <actions><action name="wake"><become sprite="awake" /><play sound="snap" /></action></actions>
    </object>

    <object name="warden" from="monster" entity="Warden">
      <sprite name="still">
        <bitmap style="art">
          <row>.y.yy.y.</row>
          <row>.yyyyyy.</row>
          <row>.wwwwww.</row>
          <row>.wrwwrw.</row>
          <row>P.wkkw.P</row>
          <row>PPpPPpPP</row>
          <row>.PpPPpP.</row>
          <row>.P.PP.P.</row>
        </bitmap>
      </sprite>
      <sprite name="chanting">
        <bitmap style="art">
          <row>.y.yy.y.</row>
          <row>.yyyyyy.</row>
          <row>pwwwwwwp</row>
          <row>PwrwwrwP</row>
          <row>PPwkkwPP</row>
          <row>.PpwwpP.</row>
          <row>.PpPPpP.</row>
          <row>P.P..P.P</row>
        </bitmap>
      </sprite>
      <animation name="awake">
        <interval>0.3</interval><frame sprite="still" /><frame sprite="chanting" />
      </animation>
      <actions>
        <action name="cast"><aim object="hero" /><fire object="curse" /><play sound="spell" /></action>
      </actions>
    </object>

    <object name="missile">
      <collisions>
        <collision edge="all"><despawn /></collision>
        <collision class="wall"><despawn /></collision>
      </collisions>
    </object>

    <object name="axe" from="missile">
      <sprite name="raised">
        <bitmap style="art">
          <row>.nWw</row>
          <row>.nWw</row>
          <row>.n..</row>
          <row>.n..</row>
        </bitmap>
      </sprite>
      <sprite name="level">
        <bitmap style="art">
          <row>....</row>
          <row>nnnn</row>
          <row>..WW</row>
          <row>..ww</row>
        </bitmap>
      </sprite>
      <sprite name="lowered">
        <bitmap style="art">
          <row>..n.</row>
          <row>..n.</row>
          <row>wWn.</row>
          <row>wWn.</row>
        </bitmap>
      </sprite>
      <sprite name="back">
        <bitmap style="art">
          <row>ww..</row>
          <row>WW..</row>
          <row>nnnn</row>
          <row>....</row>
        </bitmap>
      </sprite>
      <animation>
        <interval>0.05</interval>
        <frame sprite="raised" /><frame sprite="level" /><frame sprite="lowered" /><frame sprite="back" />
      </animation>
      <velocity><x>3.6</x></velocity>
      <most>1</most>
      <collisions>
        <collision class="monster">
          <tell message="Damage" object="touched"><argument name="amount">1</argument></tell>
          <play sound="strike" /><despawn />
        </collision>
        <!-- An honest chest has no Health, so this tell is refused and the axe flies on. -->
        <collision class="chest">
          <tell message="Damage" object="touched"><argument name="amount">1</argument></tell>
          <play sound="strike" /><despawn />
        </collision>
      </collisions>
      <timers><timer><after>0.4</after><despawn /></timer></timers>
    </object>

    <object name="curse" from="missile">
      <sprite>
        <bitmap style="art">
          <row>.pp.</row>
          <row>pwwp</row>
          <row>pwwp</row>
          <row>.pp.</row>
        </bitmap>
      </sprite>
      <velocity><x>1.8</x></velocity>
      <collisions>
        <collision object="hero">
          <tell message="Damage" object="touched"><argument name="amount">1</argument></tell>
          <despawn />
        </collision>
      </collisions>
    </object>

    <object name="glitter">
      <sprite>
        <bitmap style="art">
          <row>y</row>
        </bitmap>
      </sprite>
      <velocity><x><random min="-1.2" max="1.2" /></x><y><random min="-2.2" max="-0.4" /></y></velocity>
      <acceleration><y>0.1</y></acceleration>
      <timers><timer><after>0.5</after><despawn /></timer></timers>
    </object>

    <object name="crown">
      <sprite>
        <bitmap style="art">
          <row>y..yy..y</row>
          <row>yy.yy.yy</row>
          <row>yyyyyyyy</row>
          <row>yrybbyry</row>
          <row>YYYYYYYY</row>
        </bitmap>
      </sprite>
      <position><x><centered /></x></position>
    </object>

    <object name="sign"><position><x><centered /></x><y>20</y></position></object>
    <object name="heading"><position><x><centered /></x><y>108</y></position></object>
    <object name="hint"><position><x><centered /></x><y>136</y></position></object>
  </kit>

  <objects>
    <group name="floor">
      <columns>20</columns>
      <rows>13</rows>
      <sprite>
        <bitmap style="art">
          <row>fffffffF</row>
          <row>fffffffF</row>
          <row>fffffffF</row>
          <row>fffffffF</row>
          <row>fffffffF</row>
          <row>fffffffF</row>
          <row>ffffffFF</row>
          <row>FFFFFFFF</row>
        </bitmap>
      </sprite>
      <position><x>0</x><y>top</y></position>
    </group>
  </objects>

  <states>
    <state name="title">
      <objects>
        <object name="crown"><position><y>22</y></position></object>
        <object name="heading">
          <sprite><text style="heading"><content>THE WARDEN'S</content><color>#b579e8</color></text></sprite>
          <position><y>42</y></position>
        </object>
        <object name="logo" from="heading">
          <sprite><text style="logo"><content>CROWN</content></text></sprite>
          <position><y>64</y></position>
        </object>
        <map name="room">
          <position><y>tile * 7</y></position>
          <row>##i##############i##</row>
          <row>#__________________#</row>
          <row>#__________________#</row>
          <row>#__________________#</row>
          <row>#__________________#</row>
          <row>#__________________#</row>
          <row>#x____========____x#</row>
          <row>####################</row>
        </map>
        <group name="help">
          <sprite><text style="label"><content /></text></sprite>
          <position><x><centered /></x></position>
          <member>
            <sprite><text><content>FIND THE KEY. TAKE THE CROWN.</content><color>#f2ecdc</color></text></sprite>
            <position><y>142</y></position>
          </member>
          <member>
            <sprite><text><content>ARROWS WALK   SPACE THROWS</content></text></sprite>
            <position><y>166</y></position>
          </member>
          <member>
            <sprite><text><content>P PAUSES   TRUST NO CHEST</content></text></sprite>
            <position><y>180</y></position>
          </member>
          <member>
            <sprite><text><content>PRESS SPACE</content><color>#ffcd55</color></text></sprite>
            <position><y>212</y></position>
          </member>
        </group>
      </objects>
      <music sound="march" />
      <inputs><input button="space"><pop state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <objects>
        <object name="hero" entity="Hero">
          <parameters><parameter name="Health.max">hearts</parameter></parameters>
          <sprite name="standing">
            <bitmap style="art">
              <row>.rrWWW..</row>
              <row>r.WwwwW.</row>
              <row>..Wwkwk.</row>
              <row>..WwwwW.</row>
              <row>.BbbybbW</row>
              <row>.WbbybB.</row>
              <row>..BBBB..</row>
              <row>..W..W..</row>
            </bitmap>
          </sprite>
          <sprite name="striding">
            <bitmap style="art">
              <row>r.rWWW..</row>
              <row>.rWwwwW.</row>
              <row>..Wwkwk.</row>
              <row>..WwwwW.</row>
              <row>WBbbybb.</row>
              <row>..bbybBW</row>
              <row>.WBBBB..</row>
              <row>......W.</row>
            </bitmap>
          </sprite>
          <animation name="idle">
            <interval>1</interval><frame sprite="standing" /><frame sprite="standing" />
          </animation>
          <animation name="walking">
            <interval>0.12</interval><frame sprite="striding" /><frame sprite="standing" />
          </animation>
          <poses><standing sprite="idle" /><walking sprite="walking" /></poses>
          <position><x><centered /></x><y>top + tile * 10</y></position>
          <facing>up</facing>
          <mirror>left</mirror>
          <grip>0.3</grip>
          <collisions>
            <!-- Round, and with a dead bounce, he slides along walls and slips into doorways. -->
            <hitbox><circle><radius>6</radius></circle><position><x>2</x><y>3</y></position></hitbox>
            <collision class="wall"><bounce>0</bounce></collision>
            <collision class="chest"><bounce>0</bounce><tell message="Open" object="touched" /></collision>
            <collision class="monster">
              <set variable="self.velocity.x">touch.normal.x * recoil</set>
              <set variable="self.velocity.y">touch.normal.y * recoil</set>
            </collision>
          </collisions>
          <actions>
            <action name="up"><move direction="up">stride</move></action>
            <action name="down"><move direction="down">stride</move></action>
            <action name="left"><move direction="left">stride</move></action>
            <action name="right"><move direction="right">stride</move></action>
            <action name="throw"><fire object="axe" /><play sound="throw" /></action>
            <action message="Hurt"><set variable="self.blink">self.Health.mercy / 60</set><play sound="ouch" /></action>
          </actions>
          <variables><variable name="crowns">0</variable></variables>
        </object>

        <group name="status">
          <sprite><text style="label"><content /></text></sprite>
          <position><y>6</y></position>
          <member>
            <sprite>
              <text>
                <choose>
                  <by>hero.Health.current</by>
                  <word /><word>♥</word><word>♥♥</word><word>♥♥♥</word><word>♥♥♥♥</word><word>♥♥♥♥♥</word>
                </choose>
                <color>#ef4f5a</color>
              </text>
            </sprite>
            <position><x>8</x></position>
          </member>
          <member>
            <sprite><text><content>KEYS</content><number>hero.Purse.keys</number></text></sprite>
            <position><x><centered /></x></position>
          </member>
          <member>
            <sprite><text><content>GOLD</content><number>hero.Purse.gold</number><color>#ffcd55</color></text></sprite>
            <position><x>248</x></position>
          </member>
        </group>
      </objects>

      <scenes>
        <scene name="hall">
          <ways><way name="east" scene="cellar" /><way name="north" scene="throne" /></ways>
          <variables><variable name="danger">1</variable></variables>
          <objects>
            <map name="room">
              <row>#######i#DD#i#######</row>
              <row>#________==________#</row>
              <row>#________==_____x__#</row>
              <row>#________==________#</row>
              <row>#___##___==___##___#</row>
              <row>#___i#___==___#i____</row>
              <row>#________==_________</row>
              <row>#________==_________</row>
              <row>#___##___==___##___#</row>
              <row>#___i#___==___#i___#</row>
              <row>#________==________#</row>
              <row>#_x______==________#</row>
              <row>####################</row>
              <group name="door" class="wall" char="D">
                <sprite>
                  <bitmap style="art">
                    <row>NnnNnnNk</row>
                    <row>WWWWWWWW</row>
                    <row>NnyyyyNk</row>
                    <row>NnykkyNk</row>
                    <row>NnyykyNk</row>
                    <row>NnyyyyNk</row>
                    <row>WWWWWWWW</row>
                    <row>NnnNnnNk</row>
                  </bitmap>
                </sprite>
                <collisions>
                  <collision object="hero">
                    <condition object="hero" variable="Purse.keys"><atleast>1</atleast></condition>
                    <dec variable="hero.Purse.keys" /><play sound="unlock" /><despawn object="door" />
                  </collision>
                </collisions>
              </group>
            </map>
            <object name="gold_chest"><position><x>tile * 2</x><y>tile * 4</y></position></object>
            <object name="east_slime" from="slime"><position><x>tile * 14</x><y>tile * 5</y></position></object>
            <object name="west_slime" from="slime"><position><x>tile * 7</x><y>tile * 7</y></position></object>
            <object name="sign"><sprite><text style="label"><content>THE HALL</content></text></sprite></object>
          </objects>
        </scene>

        <scene name="cellar">
          <ways><way name="west" scene="hall" /><way name="east" scene="treasury" /></ways>
          <variables><variable name="danger">2</variable></variables>
          <objects>
            <map name="room">
              <row>####i##########i####</row>
              <row>##______##________##</row>
              <row>#__x____##_________#</row>
              <row>#_______i#_________#</row>
              <row>#__________________#</row>
              <row>____________________</row>
              <row>=======___x__=======</row>
              <row>____________________</row>
              <row>#___________##_____#</row>
              <row>#___________i#_____#</row>
              <row>#___________##_____#</row>
              <row>##___x______##____##</row>
              <row>####################</row>
            </map>
            <object name="gold_chest"><position><x>tile * 16</x><y>tile * 12</y></position></object>
            <object name="slime"><position><x>tile * 14</x><y>tile * 5</y></position></object>
            <object name="high_bat" from="bat"><position><x>tile * 16</x><y>tile * 3</y></position></object>
            <object name="low_bat" from="bat"><position><x>tile * 7</x><y>tile * 10</y></position></object>
            <object name="sign"><sprite><text style="label"><content>THE CELLAR</content></text></sprite></object>
          </objects>
        </scene>

        <scene name="treasury">
          <ways><way name="west" scene="cellar" /></ways>
          <variables><variable name="danger">3</variable></variables>
          <objects>
            <map name="room">
              <row>####################</row>
              <row>#######i###i###i####</row>
              <row>#####_____________##</row>
              <row>####_______________#</row>
              <row>##i________________#</row>
              <row>___________________#</row>
              <row>==============_____#</row>
              <row>____________x______#</row>
              <row>###________________#</row>
              <row>####_______________#</row>
              <row>#####____________x##</row>
              <row>####################</row>
              <row>####################</row>
            </map>
            <object name="north_chest" from="gold_chest"><position><x>tile * 9</x><y>tile * 5</y></position></object>
            <object name="south_chest" from="gold_chest"><position><x>tile * 9</x><y>tile * 11</y></position></object>
            <object name="key_chest" from="chest" entity="KeyChest">
              <position><x>tile * 13</x><y>tile * 5</y></position>
            </object>
            <object name="potion_chest" from="chest" entity="PotionChest">
              <position><x>tile * 13</x><y>tile * 11</y></position>
            </object>
            <object name="mimic"><position><x>tile * 15</x><y>tile * 8</y></position></object>
            <object name="bat"><position><x>tile * 17</x><y>tile * 7</y></position></object>
            <object name="sign"><sprite><text style="label"><content>THE TREASURY</content></text></sprite></object>
          </objects>
        </scene>

        <scene name="throne">
          <ways><way name="south" scene="hall" /></ways>
          <variables><variable name="danger">4</variable></variables>
          <objects>
            <map name="room">
              <row>#####i#i####i#i#####</row>
              <row>###_____====_____###</row>
              <row>##______====______##</row>
              <row>#_______====_______#</row>
              <row>#___##___==___##___#</row>
              <row>#___i#___==___#i___#</row>
              <row>#________==______x_#</row>
              <row>#________==________#</row>
              <row>#___##___==___##___#</row>
              <row>#_x_i#___==___#i___#</row>
              <row>##_______==_______##</row>
              <row>###______==______###</row>
              <row>#########==#########</row>
            </map>
            <object name="warden"><position><x>tile * 9.5</x><y>tile * 4</y></position></object>
            <object name="sign">
              <sprite>
                <text style="label">
                  <content>THE WARDEN ♥</content><number>warden.Health.current</number><color>#b579e8</color>
                </text>
              </sprite>
            </object>
            <object name="crown">
              <position><y>top + tile * 2</y></position>
              <active>false</active>
              <collisions><collision object="hero"><inc variable="hero.crowns" /><die /></collision></collisions>
              <timers><timer><every>0.2</every><release object="glitter" /></timer></timers>
            </object>
          </objects>
          <conditions>
            <condition>
              <all>
                <condition object="warden"><remaining>0</remaining></condition>
                <condition object="crown"><remaining>0</remaining></condition>
              </all>
              <reveal object="crown" /><despawn object="sign" />
            </condition>
          </conditions>
        </scene>
      </scenes>

      <shows><show object="floor" /></shows>
      <music sound="march" />
      <inputs>
        <input button="up w"><trigger object="hero" action="up" /></input>
        <input button="down s"><trigger object="hero" action="down" /></input>
        <input button="left a"><trigger object="hero" action="left" /></input>
        <input button="right d"><trigger object="hero" action="right" /></input>
        <input button="space"><trigger object="hero" action="throw" /></input>
        <input button="p escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="hero" variable="Health.current"><atmost>0</atmost><push state="lost" /></condition>
        <condition object="hero" variable="crowns"><atleast>1</atleast><push state="won" /></condition>

        <!-- Whoever leaves by one side of a room arrives at the opposite side of the next. -->
        <condition object="hero" variable="x">
          <above>window.right - tile</above><enter way="east" /><set variable="hero.x">0</set>
        </condition>
        <condition object="hero" variable="x">
          <below>0</below><enter way="west" /><set variable="hero.x">window.right - tile</set>
        </condition>
        <condition object="hero" variable="y">
          <above>window.bottom - tile</above><enter way="south" /><set variable="hero.y">top</set>
        </condition>
        <condition object="hero" variable="y">
          <below>top</below><enter way="north" /><set variable="hero.y">window.bottom - tile</set>
        </condition>
      </conditions>
    </state>

    <state name="paused">
      <objects>
        <object name="veil">
          <sprite><rectangle><width>window.right</width><height>60</height><color>#14101ce8</color></rectangle></sprite>
          <position><x>0</x><y>96</y></position>
        </object>
        <object name="heading"><sprite><text style="heading"><content>PAUSED</content></text></sprite></object>
        <object name="hint">
          <sprite><text style="label"><content>P PLAYS ON   Q GIVES UP</content></text></sprite>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="p escape enter"><pop /></input>
        <input button="q"><reset /></input>
      </inputs>
    </state>

    <state name="won" from="paused">
      <objects>
        <object name="heading">
          <sprite><text style="heading"><content>THE CROWN IS YOURS</content></text></sprite>
        </object>
        <object name="hint"><sprite><text style="label"><content>PRESS ENTER</content></text></sprite></object>
      </objects>
      <music sound="coronation" />
      <inputs><input button="p escape enter"><reset /></input></inputs>
    </state>

    <state name="lost" from="won">
      <objects>
        <object name="heading">
          <sprite><text style="heading"><content>YOU HAVE FALLEN</content><color>#ef4f5a</color></text></sprite>
        </object>
      </objects>
      <music sound="knell" />
    </state>
  </states>
</game>
