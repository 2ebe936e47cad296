<?xml version="1.0" encoding="UTF-8"?>
<!--
  Geode, a brick game. Break every gem and stone in three caves before your last ball is lost.

  The mouse, Left and Right, or A and D move the paddle. Space or a click starts the game and launches the ball.
  P pauses. The ball leaves the paddle at a wider angle the nearer it lands to an end.

  Grey stone takes two hits, and dark bedrock never breaks. A brick with a mark drops a gift: green widens the paddle
  for a while, orange lets the ball burn straight through, and pink is one more ball. The best score is kept.
-->
<game>
  <window name="Geode">
    <width>320</width>
    <height>240</height>
    <scale>3</scale>
    <background>#1a1028</background>
  </window>

  <variables>
    <variable name="ceiling">18</variable>
    <variable name="paddle_speed">4.5</variable>
    <variable name="widening">24</variable>
    <variable name="wide_seconds">14</variable>
    <variable name="burn_seconds">7</variable>
    <variable name="gem_points">10</variable>
    <variable name="stone_points">30</variable>
    <variable name="gift_points">50</variable>
    <variable name="spare_ball_points">200</variable>
    <variable name="beat">0.22</variable>
  </variables>

  <sounds>
    <sound name="launch" wave="triangle"><note pitch="E4" to="B5">0.1</note></sound>
    <sound name="paddle" wave="triangle"><volume>0.4</volume><note pitch="E3" to="B3">0.07</note></sound>
    <sound name="knock" wave="triangle"><note pitch="B3">0.03</note></sound>
    <sound name="chime" wave="sine"><note pitch="B5">0.03</note><note pitch="F#6">0.09</note></sound>
    <sound name="crack" wave="noise"><volume>0.2</volume><note pitch="1800" to="400">0.08</note></sound>
    <sound name="gift" wave="triangle">
      <note pitch="E5">0.05</note><note pitch="A5">0.05</note><note pitch="B5">0.05</note><note pitch="E6">0.12</note>
    </sound>
    <sound name="drop" wave="sawtooth"><volume>0.15</volume><note pitch="G4" to="E2">0.5</note></sound>
    <sound name="descend" wave="sine">
      <note pitch="E6">0.1</note><note pitch="B5">0.1</note><note pitch="G5">0.1</note><note pitch="F#5">0.3</note>
    </sound>
    <sound name="triumph" wave="triangle">
      <volume>0.25</volume>
      <part>
        <note pitch="B4">beat</note><note pitch="E5">beat</note><note pitch="F#5">beat</note>
        <note pitch="B5">beat</note><note pitch="G#5">beat * 4</note>
      </part>
      <part><note pitch="A2">beat * 2</note><note pitch="B2">beat * 2</note><note pitch="E3">beat * 4</note></part>
    </sound>
    <sound name="cave_in">
      <volume>0.2</volume>
      <part wave="noise"><note pitch="500" to="40">1.2</note></part>
      <part wave="triangle"><note pitch="G3">0.3</note><note pitch="F3">0.3</note><note pitch="E3">0.6</note></part>
    </sound>
    <sound name="drips">
      <loop />
      <volume>0.15</volume>
      <part wave="sine">
        <note pitch="E5">beat</note><note pitch="B5">beat</note><rest>beat</rest><note pitch="F#5">beat</note>
        <note pitch="G5">beat * 2</note><rest>beat * 2</rest>
        <note pitch="E5">beat</note><note pitch="D6">beat</note><rest>beat</rest><note pitch="A5">beat</note>
        <note pitch="B5">beat * 2</note><rest>beat * 2</rest>
      </part>
      <part wave="triangle"><note pitch="E3">beat * 8</note><note pitch="C3">beat * 8</note></part>
    </sound>
  </sounds>

  <styles>
    <style name="logo"><size>40</size><color>#f6eeff</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>16</size><color>#ffc857</color><font>assets/pressstart2p.ttf</font></style>
    <style name="label"><size>8</size><color>#bfa8e0</color><font>assets/pressstart2p.ttf</font></style>

    <!-- A brick is its own colour, with a shine (o) and a shade (x). -->
    <style name="amethyst">
      <scale>2</scale><color>#a564e8</color><color char="o">#dcb8ff</color><color char="x">#6b38ad</color>
    </style>
    <style name="ruby">
      <scale>2</scale><color>#f0507e</color><color char="o">#ffb0c4</color><color char="x">#a82a5a</color>
    </style>
    <style name="topaz">
      <scale>2</scale><color>#ffa53d</color><color char="o">#ffe3a1</color><color char="x">#c2652a</color>
    </style>
    <style name="jade">
      <scale>2</scale><color>#3fcf94</color><color char="o">#b0f7d2</color><color char="x">#218570</color>
    </style>
    <style name="sapphire">
      <scale>2</scale><color>#4a9df5</color><color char="o">#b3e0ff</color><color char="x">#2f5cb8</color>
    </style>
    <style name="stone">
      <scale>2</scale><color>#948fa8</color><color char="o">#c9c5d6</color><color char="x">#57516e</color>
    </style>
    <style name="bedrock">
      <scale>2</scale><color>#43345c</color><color char="o">#5c4a7a</color><color char="x">#2f2345</color>
    </style>
    <style name="steel">
      <scale>2</scale><color>#d9d2ec</color><color char="o">#ffc857</color><color char="x">#8577ab</color>
    </style>
  </styles>

  <kit>
    <!-- What each character of a cave means. Each scene draws its own rows, and must use them all. -->
    <map name="cave">
      <tile><width>24</width><height>12</height></tile>
      <position><x>4</x><y>ceiling + 24</y></position>

      <group name="gems" class="brick">
        <sprite>
          <bitmap style="amethyst">
            <row>.ooooooooo.</row>
            <row>oo********x</row>
            <row>o*********x</row>
            <row>o********xx</row>
            <row>.xxxxxxxxx.</row>
          </bitmap>
        </sprite>
        <collisions>
          <collision object="ball">
            <inc variable="miner.score">gem_points</inc>
            <release object="shard">6</release><play sound="chime" /><die />
          </collision>
        </collisions>
        <group name="amethysts" char="a" />
        <group name="rubies" char="r"><sprite><bitmap style="ruby" /></sprite></group>
        <group name="topazes" char="t"><sprite><bitmap style="topaz" /></sprite></group>
        <group name="sapphires" char="s"><sprite><bitmap style="sapphire" /></sprite></group>
        <group name="marked">
          <sprite>
            <bitmap style="jade">
              <row>.ooooooooo.</row>
              <row>oo***o****x</row>
              <row>o***ooo***x</row>
              <row>o****o***xx</row>
              <row>.xxxxxxxxx.</row>
            </bitmap>
          </sprite>
          <group name="wide_bricks" char="W">
            <collisions><collision object="ball"><release object="wide_gift" /></collision></collisions>
          </group>
          <group name="fire_bricks" char="F">
            <sprite><bitmap style="topaz" /></sprite>
            <collisions><collision object="ball"><release object="fire_gift" /></collision></collisions>
          </group>
          <group name="ball_bricks" char="B">
            <sprite><bitmap style="ruby" /></sprite>
            <collisions><collision object="ball"><release object="ball_gift" /></collision></collisions>
          </group>
        </group>
      </group>

      <group name="stones" class="brick" char="o">
        <sprite name="whole">
          <bitmap style="stone">
            <row>oooooooooo*</row>
            <row>o*********x</row>
            <row>o*********x</row>
            <row>o*********x</row>
            <row>*xxxxxxxxxx</row>
          </bitmap>
        </sprite>
        <sprite name="cracked">
          <bitmap style="stone">
            <row>ooo..ooooo.</row>
            <row>o***x***x*x</row>
            <row>o****x*x**x</row>
            <row>o**xx*x***x</row>
            <row>.xx.xxx.xxx</row>
          </bitmap>
        </sprite>
        <collisions>
          <collision object="ball" sprite="whole"><become sprite="cracked" /><play sound="crack" /></collision>
          <collision object="ball" sprite="cracked">
            <inc variable="miner.score">stone_points</inc>
            <release object="shard">6</release><play sound="crack" /><die />
          </collision>
        </collisions>
      </group>

      <group name="bedrock" class="rock" char="#">
        <sprite>
          <bitmap style="bedrock">
            <row>ooooooooooo</row>
            <row>**x***x***x</row>
            <row>*x***x***x*</row>
            <row>x***x***x**</row>
            <row>xxxxxxxxxxx</row>
          </bitmap>
        </sprite>
        <collisions />
      </group>
    </map>

    <!-- Each cave has a ball of its own, which flies at that cave's pace. Its looks say what it is doing. -->
    <object name="ball">
      <sprite name="held"><circle><radius>3</radius><color>#f6eeff</color></circle></sprite>
      <sprite name="flying"><circle><radius>3</radius><color>#f6eeff</color></circle></sprite>
      <sprite name="burning"><circle><radius>3</radius><color>#ffd45e</color></circle></sprite>
      <position><x><centered /></x><y>213</y></position>
      <collisions>
        <!-- As a box it never glances off a corner into a long, flat flight. -->
        <hitbox><rectangle><width>6</width><height>6</height></rectangle></hitbox>
        <collision edge="horizontal"><bounce /><play sound="knock" /></collision>
        <collision edge="bottom"><dec variable="miner.balls" /><play sound="drop" /><reset object="ball" /></collision>
        <collision class="rock"><bounce /><play sound="knock" /></collision>
        <collision class="brick" sprite="flying"><bounce /></collision>
        <collision object="paddle" side="bottom"><deflect>60</deflect><play sound="paddle" /></collision>
        <collision object="paddle" side="horizontal">
          <bounce /><set variable="self.velocity.y">-abs(self.velocity.y)</set>
        </collision>
      </collisions>
      <actions>
        <action name="launch">
          <become sprite="flying" />
          <set variable="self.velocity.x">pace * 0.6</set>
          <set variable="self.velocity.y">-pace * 0.8</set>
          <play sound="launch" />
        </action>
      </actions>
      <timers>
        <timer sprite="held">
          <every>1 / 60</every>
          <set variable="self.x">paddle.x + paddle.velocity.x + (paddle.width - self.width) / 2</set>
        </timer>
        <timer sprite="burning"><every>0.03</every><release object="flame" /></timer>
        <timer sprite="burning"><after>burn_seconds</after><become sprite="flying" /></timer>
      </timers>
    </object>

    <object name="gift" class="gift">
      <velocity><y>1.1</y></velocity>
      <collisions>
        <collision edge="bottom"><despawn /></collision>
        <collision object="paddle">
          <inc variable="miner.score">gift_points</inc><play sound="gift" /><trigger action="give" /><despawn />
        </collision>
      </collisions>
    </object>
    <object name="wide_gift" from="gift">
      <sprite>
        <bitmap style="jade">
          <row>.o...o.</row>
          <row>o*****x</row>
          <row>.x...x.</row>
        </bitmap>
      </sprite>
      <actions>
        <action name="give">
          <trigger object="paddle" action="widen" from="narrow" /><become object="paddle" sprite="wide" />
        </action>
      </actions>
    </object>
    <object name="fire_gift" from="gift">
      <sprite>
        <bitmap style="topaz">
          <row>..*..</row>
          <row>.**.*</row>
          <row>**o**</row>
          <row>*ooo*</row>
          <row>.xox.</row>
        </bitmap>
      </sprite>
      <actions><action name="give"><become object="ball" sprite="burning" from="flying" /></action></actions>
    </object>
    <object name="ball_gift" from="gift">
      <sprite>
        <bitmap style="ruby">
          <row>o*.**</row>
          <row>o***x</row>
          <row>.**x.</row>
          <row>..x..</row>
        </bitmap>
      </sprite>
      <actions><action name="give"><inc variable="miner.balls" /></action></actions>
    </object>

    <object name="shard">
      <sprite><rectangle><width>2</width><height>2</height><color>#f6eeffb0</color></rectangle></sprite>
      <velocity><x><random min="-1.5" max="1.5" /></x><y><random min="-1.8" max="0.4" /></y></velocity>
      <acceleration><y>0.12</y></acceleration>
      <timers><timer><after>0.45</after><despawn /></timer></timers>
    </object>
    <object name="flame" from="shard">
      <sprite><rectangle><width>3</width><height>3</height><color>#ff6a2bb0</color></rectangle></sprite>
      <drag>0.5</drag>
    </object>

    <object name="line"><position><x><centered /></x></position></object>
    <object name="plaque">
      <sprite><rectangle><width>window.right</width><height>60</height><color>#0e0818e0</color></rectangle></sprite>
      <position><x>0</x><y>140</y></position>
    </object>
  </kit>

  <objects>
    <object name="record"><variables><variable name="score">0</variable></variables></object>
    <object name="miner">
      <variables>
        <variable name="score">0</variable>
        <variable name="balls">3</variable>
        <variable name="depth">0</variable>
      </variables>
    </object>

    <group name="backdrop">
      <group name="glints">
        <columns>8</columns>
        <rows>4</rows>
        <padding><x>38</x><y>44</y></padding>
        <sprite><rectangle><width>1</width><height>1</height><color>#5c4a7a</color></rectangle></sprite>
        <position><x><random min="0" max="38" /></x><y><random min="ceiling" max="ceiling + 44" /></y></position>
        <row number="odd"><sprite><rectangle><color>#43345c</color></rectangle></sprite></row>
      </group>
      <group name="spires">
        <columns>4</columns>
        <rows>1</rows>
        <sprite>
          <polygon>
            <point><x>0</x><y>90</y></point><point><x>14</x><y>34</y></point><point><x>24</x><y>62</y></point>
            <point><x>40</x><y>0</y></point><point><x>56</x><y>70</y></point><point><x>66</x><y>46</y></point>
            <point><x>80</x><y>90</y></point>
            <color>#231636</color>
          </polygon>
        </sprite>
        <position><x>0</x><y><random min="150" max="190" /></y></position>
      </group>
    </group>
  </objects>

  <keeps><keep object="record" /></keeps>

  <states>
    <state name="title">
      <objects>
        <map name="cave">
          <position><y>18</y></position>
          <row>_#_aaoWoaa_#_</row>
          <row>#ss_______ss#</row>
          <row>r___________r</row>
          <row>F___________F</row>
          <row>t___________t</row>
          <row>r___________r</row>
          <row>#ss_______ss#</row>
          <row>_#_aaoBoaa_#_</row>
        </map>
        <object name="logo" from="line">
          <sprite><text style="logo"><content>GEODE</content></text></sprite>
          <position><y>48</y></position>
        </object>
        <group name="help">
          <sprite><text style="label"><content /></text></sprite>
          <position><x><centered /></x></position>
          <member>
            <sprite><text><content>DIG YOUR WAY THROUGH THREE CAVES</content><color>#f6eeff</color></text></sprite>
            <position><y>130</y></position>
          </member>
          <member>
            <sprite><text><content>MOUSE OR ← → MOVES   P PAUSES</content></text></sprite>
            <position><y>150</y></position>
          </member>
          <member>
            <sprite><text><content>MARKED BRICKS DROP GIFTS</content></text></sprite>
            <position><y>164</y></position>
          </member>
          <member>
            <sprite><text><content>PRESS SPACE OR CLICK</content><color>#ffc857</color></text></sprite>
            <position><y>192</y></position>
          </member>
          <member>
            <sprite><text><content>BEST</content><number>record.score</number></text></sprite>
            <position><y>220</y></position>
          </member>
        </group>
      </objects>
      <shows><show object="backdrop" /></shows>
      <music sound="drips" />
      <inputs><input button="space mouse.left"><pop state="playing" /><push state="arriving" /></input></inputs>
    </state>

    <state name="playing">
      <objects>
        <object name="roof" class="rock">
          <sprite>
            <rectangle><width>window.right</width><height>ceiling</height><color>#2f2345</color></rectangle>
          </sprite>
          <position><x>0</x><y>0</y></position>
          <collisions />
        </object>
        <group name="status">
          <sprite><text style="label"><content /></text></sprite>
          <position><y>6</y></position>
          <member>
            <sprite><text><content>SCORE</content><number>miner.score</number><color>#f6eeff</color></text></sprite>
            <position><x>8</x></position>
          </member>
          <member>
            <sprite><text><content>BEST</content><number>record.score</number></text></sprite>
            <position><x><centered /></x></position>
          </member>
          <member>
            <sprite><text><content>BALLS</content><number>miner.balls</number><color>#ffc857</color></text></sprite>
            <position><x>256</x></position>
          </member>
        </group>
        <object name="paddle">
          <sprite name="narrow">
            <bitmap style="steel">
              <row>.oo****************oo.</row>
              <row>ooo****************ooo</row>
              <row>.ooxxxxxxxxxxxxxxxxoo.</row>
            </bitmap>
          </sprite>
          <sprite name="wide">
            <bitmap style="steel">
              <row>.oo****************************oo.</row>
              <row>ooo****************************ooo</row>
              <row>.ooxxxxxxxxxxxxxxxxxxxxxxxxxxxxoo.</row>
              <color char="o">#3fcf94</color>
            </bitmap>
          </sprite>
          <position><x><centered /></x><y>220</y></position>
          <collisions><collision edge="horizontal"><stick /></collision></collisions>
          <actions>
            <action name="left"><move direction="left">paddle_speed</move></action>
            <action name="right"><move direction="right">paddle_speed</move></action>
            <action name="point"><track /></action>
            <action name="widen"><set variable="self.x">self.x - widening / 2</set></action>
          </actions>
          <timers>
            <timer sprite="wide">
              <after>wide_seconds</after><become sprite="narrow" /><move direction="right">widening / 2</move>
            </timer>
          </timers>
        </object>
      </objects>

      <scenes>
        <scene name="seam">
          <ways><way name="down" scene="vault" /></ways>
          <variables><variable name="pace">2.8</variable></variables>
          <objects>
            <map name="cave">
              <row>#___rrFrr___#</row>
              <row>___aaaBaaa___</row>
              <row>__osWsssWso__</row>
              <row>___aaaFaaa___</row>
              <row>____rrrrr____</row>
              <row>_____ttt_____</row>
              <row>______t______</row>
            </map>
            <object name="ball" />
          </objects>
          <conditions>
            <condition name="cleared" class="brick">
              <remaining>0</remaining><inc variable="miner.depth" /><enter way="down" /><push state="arriving" />
            </condition>
          </conditions>
        </scene>

        <scene name="vault" from="seam">
          <ways><way name="down" scene="heart" /></ways>
          <variables><variable name="pace">3.2</variable></variables>
          <objects>
            <map name="cave">
              <row>__s__#B#__s__</row>
              <row>_sas_trt_sas_</row>
              <row>_aFa_trt_aFa_</row>
              <row>_sas_trt_sas_</row>
              <row>__s___W___s__</row>
              <row>_____________</row>
              <row>_ooo_____ooo_</row>
            </map>
          </objects>
        </scene>

        <scene name="heart" from="vault">
          <variables><variable name="pace">3.6</variable></variables>
          <objects>
            <map name="cave">
              <row>____ooooo____</row>
              <row>___oaaFaao___</row>
              <row>#_oastrtsao_#</row>
              <row>#_oWsrBrsWo_#</row>
              <row>___oaaFaao___</row>
              <row>____oo_oo____</row>
              <row>_____________</row>
              <row>__##_____##__</row>
            </map>
          </objects>
          <conditions>
            <condition name="cleared" class="brick">
              <remaining>0</remaining>
              <inc variable="miner.score">miner.balls * spare_ball_points</inc>
              <set variable="record.score">max(record.score, miner.score)</set>
              <push state="won" />
            </condition>
          </conditions>
        </scene>
      </scenes>

      <shows><show object="backdrop" /></shows>
      <inputs>
        <input button="left a"><trigger object="paddle" action="left" /></input>
        <input button="right d"><trigger object="paddle" action="right" /></input>
        <input axis="mouse.x"><trigger object="paddle" action="point" /></input>
        <input button="space mouse.left"><trigger object="ball" action="launch" from="held" /></input>
        <input button="p escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="miner" variable="score">
          <above>record.score</above><copy variable="miner.score" into="record.score" />
        </condition>
        <condition object="miner" variable="balls"><atmost>0</atmost><push state="lost" /></condition>
      </conditions>
    </state>

    <!-- The other states are a plaque across the frozen cave, so each copies this one and changes the words. -->
    <state name="paused">
      <objects>
        <object name="plaque" />
        <object name="heading" from="line">
          <sprite><text style="heading"><content>PAUSED</content></text></sprite>
          <position><y>153</y></position>
        </object>
        <object name="hint" from="line">
          <sprite><text style="label"><content>SPACE PLAYS ON   Q GIVES UP</content></text></sprite>
          <position><y>180</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="space mouse.left p escape"><pop /></input>
        <input button="q"><reset /></input>
      </inputs>
    </state>

    <state name="arriving" from="paused">
      <objects>
        <object name="heading">
          <sprite>
            <text style="heading">
              <choose><by>miner.depth</by><word>THE SEAM</word><word>THE VAULT</word><word>THE HEART</word></choose>
            </text>
          </sprite>
        </object>
        <object name="hint">
          <sprite><text style="label"><content>SPACE OR A CLICK LAUNCHES</content></text></sprite>
        </object>
      </objects>
      <music sound="descend" />
      <timers><timer><after>1.5</after><pop /></timer></timers>
    </state>

    <state name="won" from="paused">
      <objects>
        <object name="heading"><sprite><text style="heading"><content>MOTHER LODE!</content></text></sprite></object>
        <object name="hint"><sprite><text style="label"><content>PRESS SPACE</content></text></sprite></object>
      </objects>
      <music sound="triumph" />
      <inputs><input button="space mouse.left p escape"><reset /></input></inputs>
    </state>

    <state name="lost" from="won">
      <objects>
        <object name="heading">
          <sprite><text style="heading"><content>OUT OF BALLS</content><color>#f0507e</color></text></sprite>
        </object>
      </objects>
      <music sound="cave_in" />
    </state>
  </states>
</game>
