<?xml version="1.0" encoding="UTF-8"?>
<!--
  Night Garden, a shooter. You are a potted pea plant, and three waves of pests are coming down for the garden.

  Space starts. Left and Right, or A and D, move the pot, and Space spits a pea. P pauses.

  A swarm flies from side to side, drops at each edge, and hurries as it thins. Moths shed dust, beetles take two peas,
  and wasps aim their stings. The toadstools are shelter, but everything that hits them takes a bite. The firefly is
  worth extra. Clear all three waves to win. You lose with your last leaf, or when a pest reaches the ground.
-->
<game>
  <window name="Night Garden">
    <width>320</width>
    <height>240</height>
    <scale>3</scale>
    <background>#0d1b2e</background>
  </window>

  <variables>
    <variable name="ground">224</variable>
    <variable name="sky">14</variable>
    <variable name="pot_speed">2.2</variable>
    <variable name="pea_speed">4.5</variable>
    <variable name="descent">9</variable>
    <variable name="hurry">1.07</variable>
    <variable name="safe_seconds">2</variable>
    <variable name="firefly_points">150</variable>
    <variable name="beat">0.18</variable>
  </variables>

  <sounds>
    <sound name="spit" wave="sine"><note pitch="G4" to="G5">0.06</note></sound>
    <sound name="tap"><volume>0.12</volume><note pitch="C6">0.02</note><note pitch="G5">0.02</note></sound>
    <sound name="puff" wave="noise"><volume>0.18</volume><note pitch="5000" to="600">0.12</note></sound>
    <sound name="munch" wave="noise"><volume>0.15</volume><note pitch="350">0.05</note></sound>
    <sound name="wilt" wave="sawtooth"><volume>0.18</volume><note pitch="D4" to="G2">0.4</note></sound>
    <sound name="twinkle" wave="sine">
      <note pitch="D6">0.05</note><note pitch="G6">0.05</note><note pitch="E6">0.05</note><note pitch="B6">0.15</note>
    </sound>
    <sound name="buzz" wave="sawtooth">
      <volume>0.12</volume><note pitch="G2" to="D3">0.4</note><note pitch="D3" to="Bb2">0.5</note>
    </sound>
    <sound name="crickets" wave="sine">
      <loop />
      <volume>0.03</volume>
      <note pitch="4200">0.03</note><rest>0.03</rest><note pitch="4200">0.03</note><rest>0.03</rest>
      <note pitch="4300">0.03</note><rest>1.3</rest>
    </sound>
    <sound name="waltz" wave="triangle">
      <loop />
      <volume>0.16</volume>
      <part>
        <note pitch="D5">beat * 2</note><note pitch="Bb4">beat</note><note pitch="A4">beat</note>
        <note pitch="G4">beat * 2</note><note pitch="Eb5">beat * 3</note><note pitch="C5">beat</note>
        <note pitch="G4">beat * 2</note><note pitch="A4">beat * 2</note><note pitch="F#4">beat</note>
        <note pitch="A4">beat</note><note pitch="C5">beat * 2</note><note pitch="Bb4">beat * 4</note>
        <rest>beat * 2</rest>
      </part>
      <part>
        <note pitch="G2">beat * 6</note><note pitch="C3">beat * 6</note>
        <note pitch="D3">beat * 6</note><note pitch="G2">beat * 6</note>
      </part>
    </sound>
    <sound name="birdsong" wave="sine">
      <note pitch="G6" to="D7">0.08</note><rest>0.06</rest><note pitch="G6" to="D7">0.08</note><rest>0.2</rest>
      <note pitch="E7" to="B6">0.12</note><note pitch="D7" to="A6">0.12</note><note pitch="B6" to="G7">0.3</note>
    </sound>
    <sound name="dirge" wave="triangle">
      <note pitch="Bb3">beat * 2</note><note pitch="F#3">beat * 2</note><note pitch="G3" to="G2">beat * 5</note>
    </sound>
  </sounds>

  <styles>
    <style name="logo"><size>24</size><color>#a8e86c</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>16</size><color>#fdf0c2</color><font>assets/pressstart2p.ttf</font></style>
    <style name="label"><size>8</size><color>#9dbbd1</color><font>assets/pressstart2p.ttf</font></style>

    <!-- Every pest has wings (*), markings (o) and a body (x). -->
    <style name="moth">
      <scale>2</scale><color>#c9b8f0</color><color char="o">#7a5fc0</color><color char="x">#fdf0c2</color>
    </style>
    <style name="beetle">
      <scale>2</scale><color>#36c2b4</color><color char="o">#b5fff0</color><color char="x">#4d7ea8</color>
    </style>
    <style name="wasp">
      <scale>2</scale><color>#cfe8f5</color><color char="o">#8a4b24</color><color char="x">#ffc43d</color>
    </style>
    <style name="bruised"><color>#f2766b</color><color char="o">#ffd0b8</color></style>
    <style name="plant">
      <scale>2</scale>
      <color>#a8e86c</color><color char="g">#4fa84f</color><color char="k">#0d1b2e</color>
      <color char="p">#e0854f</color><color char="q">#a85538</color>
    </style>
  </styles>

  <kit>
    <!-- How every swarm behaves. A wave takes one under the name "pests", and gives it a pace. -->
    <group name="swarm" class="pest">
      <columns>7</columns>
      <rows>3</rows>
      <padding><x>10</x><y>8</y></padding>
      <animation><interval>0.25</interval><frame sprite="up" /><frame sprite="down" /></animation>
      <position><x>60</x><y>sky + 20</y></position>
      <velocity><x>pace</x></velocity>
      <collisions>
        <lockstep>true</lockstep>
        <collision edge="horizontal"><bounce /><move direction="down">descent</move></collision>
        <collision object="pea">
          <dec variable="self.toughness" /><become style="bruised" /><play sound="tap" />
        </collision>
        <collision object="pea">
          <condition variable="toughness"><atmost>0</atmost></condition>
          <inc variable="gardener.score">self.points</inc>
          <set variable="pests.velocity.x">self.velocity.x * hurry</set>
          <release object="fluff">7</release><play sound="puff" /><die />
        </collision>
      </collisions>
      <actions><action name="attack"><fire object="dust" /></action></actions>
      <variables><variable name="toughness">1</variable><variable name="points">10</variable></variables>
      <timers><timer><every><random min="1" max="16" /></every><trigger action="attack" /></timer></timers>
    </group>

    <group name="moths" from="swarm">
      <sprite name="up">
        <bitmap style="moth">
          <row>**.x.x.**</row>
          <row>*o*.x.*o*</row>
          <row>****x****</row>
          <row>.***x***.</row>
          <row>..*oxo*..</row>
          <row>..**.**..</row>
        </bitmap>
      </sprite>
      <sprite name="down">
        <bitmap style="moth">
          <row>...x.x...</row>
          <row>....x....</row>
          <row>.***x***.</row>
          <row>*o**x**o*</row>
          <row>***oxo***</row>
          <row>.*.*.*.*.</row>
        </bitmap>
      </sprite>
    </group>

    <group name="beetles" from="swarm">
      <rows>2</rows>
      <sprite name="up">
        <bitmap style="beetle">
          <row>x..***..x</row>
          <row>.x*ox**x.</row>
          <row>..o*x**..</row>
          <row>xx**x**xx</row>
          <row>..**x**..</row>
          <row>.x.xxx.x.</row>
          <row>...o.o...</row>
        </bitmap>
      </sprite>
      <sprite name="down">
        <bitmap style="beetle">
          <row>...***...</row>
          <row>xx*ox**xx</row>
          <row>..o*x**..</row>
          <row>.x**x**x.</row>
          <row>x.**x**.x</row>
          <row>...xxx...</row>
          <row>..o...o..</row>
        </bitmap>
      </sprite>
      <variables><variable name="toughness">2</variable><variable name="points">30</variable></variables>
    </group>

    <group name="wasps" from="swarm">
      <sprite name="up">
        <bitmap style="wasp">
          <row>**.x.x.**</row>
          <row>***xxx***</row>
          <row>.**ooo**.</row>
          <row>...xxx...</row>
          <row>...ooo...</row>
          <row>...xxx...</row>
          <row>....x....</row>
        </bitmap>
      </sprite>
      <sprite name="down">
        <bitmap style="wasp">
          <row>...x.x...</row>
          <row>...xxx...</row>
          <row>.**ooo**.</row>
          <row>***xxx***</row>
          <row>**.ooo.**</row>
          <row>...xxx...</row>
          <row>....x....</row>
        </bitmap>
      </sprite>
      <actions><action name="attack"><aim object="pot" /><fire object="sting" /></action></actions>
      <variables><variable name="points">40</variable></variables>
    </group>

    <object name="dust" class="hazard">
      <sprite>
        <bitmap style="moth">
          <row>.*.</row>
          <row>*x*</row>
          <row>.*.</row>
        </bitmap>
      </sprite>
      <velocity><y>1.3</y></velocity>
      <most>4</most>
      <collisions>
        <collision edge="all"><despawn /></collision>
        <collision class="garden"><despawn /></collision>
      </collisions>
    </object>
    <object name="sting" from="dust">
      <sprite><circle><radius>2</radius><color>#ffc43d</color></circle></sprite>
      <velocity><y>1.9</y></velocity>
    </object>

    <object name="pea">
      <sprite><circle><radius>2</radius><color>#a8e86c</color></circle></sprite>
      <velocity><y>-pea_speed</y></velocity>
      <most>2</most>
      <collisions>
        <collision edge="top"><despawn /></collision>
        <collision class="pest"><despawn /></collision>
        <collision object="toadstools"><despawn /></collision>
      </collisions>
    </object>

    <object name="firefly">
      <sprite name="bright">
        <bitmap style="wasp">
          <row>.x.**..</row>
          <row>xxx*oo.</row>
          <row>xxxoooo</row>
          <row>.x.....</row>
        </bitmap>
      </sprite>
      <sprite name="dim">
        <bitmap style="wasp">
          <row>.......</row>
          <row>.x**oo.</row>
          <row>.xxoooo</row>
          <row>.......</row>
        </bitmap>
      </sprite>
      <animation><interval>0.15</interval><frame sprite="bright" /><frame sprite="dim" /></animation>
      <position><x>-14</x><y>sky + 6</y></position>
      <velocity><x>1.1</x></velocity>
      <collisions>
        <collision edge="right"><despawn /></collision>
        <collision object="pea">
          <inc variable="gardener.score">firefly_points</inc>
          <release object="fluff">14</release><play sound="twinkle" /><despawn />
        </collision>
      </collisions>
    </object>

    <object name="fluff">
      <sprite><rectangle><width>2</width><height>2</height><color>#fdf0c2c0</color></rectangle></sprite>
      <velocity><x><random min="-2" max="2" /></x><y><random min="-2" max="2" /></y></velocity>
      <drag>0.1</drag>
      <timers><timer><after>0.35</after><despawn /></timer></timers>
    </object>

    <!-- A notice is a heading and a hint on a veil. Each state that takes them gives its own words. -->
    <object name="veil">
      <sprite><rectangle><width>window.right</width><height>56</height><color>#07101cd8</color></rectangle></sprite>
      <position><x>0</x><y>108</y></position>
    </object>
    <object name="heading"><position><x><centered /></x><y>119</y></position></object>
    <object name="hint"><position><x><centered /></x><y>145</y></position></object>
  </kit>

  <objects>
    <object name="gardener">
      <variables>
        <variable name="score">0</variable>
        <variable name="leaves">3</variable>
        <variable name="wave">1</variable>
      </variables>
    </object>

    <group name="scenery">
      <group name="stars">
        <columns>8</columns>
        <rows>4</rows>
        <padding><x>39</x><y>36</y></padding>
        <sprite><rectangle><width>1</width><height>1</height><color>#3d5a7a</color></rectangle></sprite>
        <position><x><random min="0" max="39" /></x><y><random min="sky" max="sky + 36" /></y></position>
        <column number="2 5 7"><sprite><rectangle><color>#7f9fbd</color></rectangle></sprite></column>
      </group>
      <!-- A disc of sky across a pale one makes the crescent. -->
      <group name="moon">
        <sprite><circle><radius>15</radius><color>#46617f</color></circle></sprite>
        <member><position><x>268</x><y>104</y></position></member>
        <member>
          <sprite><circle><color>#0d1b2e</color></circle></sprite>
          <position><x>260</x><y>99</y></position>
        </member>
      </group>
      <group name="hedge">
        <columns>8</columns>
        <rows>1</rows>
        <padding><x>-26</x></padding>
        <sprite><circle><radius>34</radius><color>#112b36</color></circle></sprite>
        <position><x>-22</x><y><random min="166" max="190" /></y></position>
      </group>
      <group name="lawn">
        <columns>10</columns>
        <rows>1</rows>
        <sprite>
          <bitmap>
            <row>.g....g..g....g.</row>
            <row>.g.g..g..gg.g.g.</row>
            <row>gggggggggggggggg</row>
            <row>g*gg**g*ggg*g**g</row>
            <row>****************</row>
            <row>***o********o***</row>
            <row>********o*******</row>
            <row>*o**************</row>
            <row>******o*******o*</row>
            <row>****************</row>
            <scale>2</scale>
            <color>#2b2230</color><color char="g">#27634a</color><color char="o">#40303d</color>
          </bitmap>
        </sprite>
        <position><x>0</x><y>ground - 4</y></position>
      </group>
    </group>

    <group name="toadstools" class="garden">
      <columns>4</columns>
      <rows>1</rows>
      <padding><x>42</x></padding>
      <sprite>
        <bitmap>
          <row>.....******.....</row>
          <row>...**oo******...</row>
          <row>..***oo****o**..</row>
          <row>.**************.</row>
          <row>**o*****oo****o*</row>
          <row>********oo******</row>
          <row>.xxxxxxxxxxxxxx.</row>
          <row>......oooo......</row>
          <row>......oooo......</row>
          <row>.....oooooo.....</row>
          <scale>2</scale>
          <color>#e0525c</color><color char="o">#fdf0c2</color><color char="x">#96344f</color>
        </bitmap>
      </sprite>
      <position><x>33</x><y>ground - 46</y></position>
      <collisions>
        <type>pixel</type>
        <collision object="pea"><hole>4<rough>0.3</rough></hole><play sound="munch" /></collision>
        <collision class="hazard"><hole>6<rough>0.5</rough></hole><play sound="munch" /></collision>
        <collision class="pest"><hole>6</hole></collision>
      </collisions>
    </group>

    <object name="pot" class="garden">
      <sprite name="waiting">
        <bitmap style="plant">
          <row>...*k*...</row>
          <row>...***...</row>
          <row>...***...</row>
          <row>**..g..**</row>
          <row>.*ggggg*.</row>
          <row>.ppppppq.</row>
          <row>..ppppq..</row>
          <row>..pppqq..</row>
        </bitmap>
      </sprite>
      <sprite name="spitting">
        <bitmap style="plant">
          <row>.........</row>
          <row>..*kkk*..</row>
          <row>*.*****.*</row>
          <row>**..g..**</row>
          <row>..ggggg..</row>
          <row>.ppppppq.</row>
          <row>..ppppq..</row>
          <row>..pppqq..</row>
        </bitmap>
      </sprite>
      <position><x><centered /></x><y>ground - 16</y></position>
      <collisions>
        <collision edge="horizontal"><stick /></collision>
        <collision class="hazard">
          <condition variable="blink"><atmost>0</atmost></condition>
          <dec variable="gardener.leaves" /><set variable="self.blink">safe_seconds</set>
          <release object="fluff">10</release><play sound="wilt" />
        </collision>
      </collisions>
      <actions>
        <action name="left"><move direction="left">pot_speed</move></action>
        <action name="right"><move direction="right">pot_speed</move></action>
        <action name="spit"><fire object="pea" /><become sprite="spitting" /><play sound="spit" /></action>
      </actions>
      <timers><timer sprite="spitting"><after>0.12</after><become sprite="waiting" /></timer></timers>
    </object>
  </objects>

  <states>
    <shows name="garden"><show object="scenery" /><show object="toadstools" /><show object="pot" /></shows>

    <conditions name="next_wave">
      <condition class="pest">
        <remaining>0</remaining><inc variable="gardener.wave" /><enter way="next" /><push state="warning" />
      </condition>
    </conditions>

    <state name="title">
      <objects>
        <group name="logo">
          <sprite><text style="logo"><content>NIGHT GARDEN</content></text></sprite>
          <position><x><centered /></x></position>
          <member><sprite><text><color>#27634a</color></text></sprite><position><y>35</y></position></member>
          <member><position><y>32</y></position></member>
        </group>
        <group name="help">
          <sprite><text style="label"><content /></text></sprite>
          <position><x><centered /></x></position>
          <member>
            <sprite><text><content>HOLD OFF THE PESTS UNTIL DAWN</content><color>#fdf0c2</color></text></sprite>
            <position><y>72</y></position>
          </member>
          <member><sprite><text><content>← → MOVE</content></text></sprite><position><y>96</y></position></member>
          <member><sprite><text><content>SPACE SPITS</content></text></sprite><position><y>109</y></position></member>
          <member><sprite><text><content>P PAUSES</content></text></sprite><position><y>122</y></position></member>
          <member>
            <sprite><text><content>PRESS SPACE</content><color>#ffc43d</color></text></sprite>
            <position><y>148</y></position>
          </member>
        </group>
      </objects>
      <shows><show set="garden" /></shows>
      <music sound="waltz" />
      <inputs><input button="space"><pop state="playing" /><push state="warning" /></input></inputs>
    </state>

    <state name="playing">
      <objects>
        <group name="status">
          <sprite><text style="label"><content /></text></sprite>
          <position><y>5</y></position>
          <member>
            <sprite><text><content>SCORE</content><number>gardener.score</number><color>#fdf0c2</color></text></sprite>
            <position><x>8</x></position>
          </member>
          <member>
            <sprite><text><content>WAVE</content><number>gardener.wave</number></text></sprite>
            <position><x><centered /></x></position>
          </member>
          <member>
            <sprite>
              <text><content>LEAVES</content><number>gardener.leaves</number><color>#a8e86c</color></text>
            </sprite>
            <position><x>248</x></position>
          </member>
        </group>
      </objects>

      <scenes>
        <scene name="dusk">
          <ways><way name="next" scene="midnight" /></ways>
          <variables><variable name="pace">0.35</variable></variables>
          <objects><group name="pests" from="moths" /></objects>
          <conditions><condition set="next_wave" /></conditions>
        </scene>
        <scene name="midnight">
          <ways><way name="next" scene="small_hours" /></ways>
          <variables><variable name="pace">0.55</variable></variables>
          <objects><group name="pests" from="beetles" /></objects>
          <conditions><condition set="next_wave" /></conditions>
        </scene>
        <scene name="small_hours">
          <variables><variable name="pace">0.55</variable></variables>
          <objects><group name="pests" from="wasps" /></objects>
          <conditions><condition class="pest"><remaining>0</remaining><push state="won" /></condition></conditions>
        </scene>
      </scenes>

      <shows><show set="garden" /></shows>
      <music sound="crickets" />
      <inputs>
        <input button="left a"><trigger object="pot" action="left" /></input>
        <input button="right d"><trigger object="pot" action="right" /></input>
        <input button="space"><trigger object="pot" action="spit" /></input>
        <input button="p escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition>
          <any>
            <condition object="gardener" variable="leaves"><atmost>0</atmost></condition>
            <condition class="pest" variable="y" total="highest"><above>pot.y - descent</above></condition>
          </any>
          <push state="lost" />
        </condition>
      </conditions>
      <timers><timer><every><random min="9" max="15" /></every><spawn object="firefly" /></timer></timers>
    </state>

    <state name="warning">
      <objects>
        <object name="veil" />
        <object name="heading">
          <sprite><text style="heading"><content>WAVE</content><number>gardener.wave</number></text></sprite>
        </object>
        <object name="hint">
          <sprite>
            <text style="label">
              <choose>
                <by>gardener.wave</by>
                <word />
                <word>MOTHS SHED DUST</word>
                <word>BEETLES TAKE TWO PEAS</word>
                <word>WASPS TAKE AIM</word>
              </choose>
            </text>
          </sprite>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <music sound="buzz" />
      <timers><timer><after>1.6</after><pop /></timer></timers>
    </state>

    <state name="paused">
      <objects>
        <object name="veil" />
        <object name="heading"><sprite><text style="heading"><content>PAUSED</content></text></sprite></object>
        <object name="hint">
          <sprite><text style="label"><content>P PLAYS ON   Q GIVES UP</content></text></sprite>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="p escape space"><pop /></input>
        <input button="q"><reset /></input>
      </inputs>
    </state>

    <!-- Enter leaves an ending, because Space is still being hammered when one arrives. -->
    <state name="won">
      <objects>
        <!-- Each band lies over those above it, so the glow thickens toward the ground. -->
        <group name="sunrise">
          <columns>1</columns>
          <rows>8</rows>
          <padding><y>24 - window.bottom</y></padding>
          <sprite>
            <rectangle><width>window.right</width><height>window.bottom</height><color>#ff7a9014</color></rectangle>
          </sprite>
          <position><x>0</x><y>sky + 2</y></position>
        </group>
        <object name="veil" />
        <object name="heading"><sprite><text style="heading"><content>DAWN AT LAST</content></text></sprite></object>
        <object name="hint"><sprite><text style="label"><content>PRESS ENTER</content></text></sprite></object>
      </objects>
      <shows><show state="playing" /></shows>
      <music sound="birdsong" />
      <inputs><input button="enter escape"><reset /></input></inputs>
    </state>

    <state name="lost" from="won">
      <objects>
        <group name="sunrise"><drawn>false</drawn></group>
        <object name="heading">
          <sprite><text style="heading"><content>EATEN ALIVE</content><color>#f2766b</color></text></sprite>
        </object>
      </objects>
      <music sound="dirge" />
    </state>
  </states>
</game>
