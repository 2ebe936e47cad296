<?xml version="1.0" encoding="UTF-8"?>
<!--
  Caldera: a pinball table.

  Break the six seals at the sides to open the crater, then shoot the ball into it. You have three balls, and
  broken seals stay broken. Light the three lanes at the top for another ball.

  Hold Space to draw the plunger and let go to launch. Left and Right work the flippers. Up nudges the table,
  but a fourth nudge on one ball tilts it. P pauses.
-->
<game>
  <window name="Caldera">
    <width>540</width><height>600</height><background>#140a1c</background>
  </window>

  <variables>
    <variable name="gravity">0.12</variable>
    <!-- The middle of the playfield, which the plunger's lane pushes left of the table's. -->
    <variable name="middle">157</variable>
    <variable name="panel_middle">440</variable>
    <variable name="flipper_rest">28</variable>
    <variable name="flipper_stroke">56</variable>
    <variable name="flipper_seconds">0.12</variable>
    <variable name="plunger_rest">540</variable>
    <variable name="plunger_travel">36</variable>
    <variable name="kick">2.5</variable>
  </variables>

  <sounds>
    <sound name="flip" wave="noise"><volume>0.15</volume><note pitch="700" to="200">0.05</note></sound>
    <sound name="launch" wave="sawtooth"><volume>0.15</volume><note pitch="90" to="500">0.2</note></sound>
    <sound name="bumper" wave="triangle"><note pitch="A5" to="E5">0.1</note></sound>
    <sound name="sling" wave="triangle"><note pitch="A3" to="A4">0.07</note></sound>
    <sound name="lane" wave="sine"><note pitch="E6">0.12</note></sound>
    <sound name="nudge" wave="noise"><note pitch="120">0.1</note></sound>
    <sound name="seal"><volume>0.15</volume><note pitch="1800" wave="noise">0.05</note><note pitch="A4" to="A5">0.15</note></sound>
    <sound name="drain" wave="sawtooth"><volume>0.2</volume><note pitch="E3" to="A1">0.6</note></sound>
    <sound name="award">
      <volume>0.15</volume>
      <note pitch="A4">0.08</note><note pitch="C5">0.08</note><note pitch="E5">0.08</note>
      <note pitch="G5">0.08</note><note pitch="A5">0.3</note>
    </sound>
    <sound name="eruption">
      <volume>0.25</volume>
      <part wave="noise"><note pitch="60" to="900">0.6</note><note pitch="900" to="50">1.8</note></part>
      <part wave="triangle">
        <rest>0.6</rest><note pitch="A4">0.2</note><note pitch="E5">0.2</note>
        <note pitch="D5">0.2</note><note pitch="E5">0.2</note><note pitch="A5">0.9</note>
      </part>
    </sound>
    <sound name="drums" wave="sine">
      <loop />
      <volume>0.2</volume>
      <note pitch="A2" to="A1">0.2</note><rest>0.4</rest><note pitch="A2" to="A1">0.2</note>
      <note pitch="E3" to="E2">0.2</note><rest>0.2</rest><note pitch="C3" to="C2">0.2</note>
      <rest>0.2</rest>
    </sound>
  </sounds>

  <styles>
    <style name="small"><size>8</size><color>#b9a6d6</color><font>assets/pressstart2p.ttf</font></style>
    <style name="plain"><size>16</size><color>#f7e8d0</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>16</size><color>#ffd166</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>24</size><color>#ff7b3d</color><font>assets/pressstart2p.ttf</font></style>
  </styles>

  <kit>
    <group name="captions">
      <sprite><text style="plain"><content /></text></sprite>
      <position><x><centered>170</centered></x></position>
    </group>

    <object name="card">
      <sprite><rectangle><width>340</width><height>130</height><color>#140a1ce8</color></rectangle></sprite>
      <position><x>0</x><y>330</y></position>
    </object>

    <!-- The ball reads the slope of these from their pixels. -->
    <object name="wall" class="wall">
      <position><x>0</x><y>0</y></position>
      <collisions><type>pixel</type></collisions>
    </object>

    <object name="flipper" class="flipper">
      <sprite>
        <polygon>
          <point><x>0</x><y>8</y></point><point><x>2</x><y>3</y></point><point><x>7</x><y>0</y></point>
          <point><x>56</x><y>4</y></point><point><x>60</x><y>6</y></point><point><x>60</x><y>10</y></point>
          <point><x>56</x><y>12</y></point><point><x>7</x><y>16</y></point><point><x>2</x><y>13</y></point>
          <color>#ffd166</color>
        </polygon>
        <polygon>
          <point><x>5</x><y>8</y></point><point><x>8</x><y>5</y></point><point><x>46</x><y>8</y></point>
          <point><x>8</x><y>11</y></point>
          <color>#c2412d</color>
        </polygon>
      </sprite>
      <position><y>522</y></position>
      <pivot><x>8</x><y>8</y></pivot>
      <collisions><type>pixel</type></collisions>
    </object>

    <object name="ember">
      <sprite><circle><radius>4</radius><color>#ffb13d</color></circle></sprite>
      <position><x><centered>middle</centered></x><y>276</y></position>
      <velocity><x><random min="-2" max="2" /></x><y><random min="-8" max="-4" /></y></velocity>
      <acceleration><y>gravity</y></acceleration>
      <timers>
        <timer><after>1.3</after><despawn /></timer>
      </timers>
    </object>
  </kit>

  <objects>
    <object name="tally">
      <variables>
        <variable name="score">0</variable>
        <variable name="balls">3</variable>
        <variable name="seals">6</variable>
        <variable name="lanes">0</variable>
      </variables>
    </object>

    <object name="record">
      <variables><variable name="score">0</variable></variables>
    </object>
  </objects>

  <keeps><keep object="record" /></keeps>

  <states>
    <state name="title">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>346</y></position><sprite><text style="heading"><content>CALDERA</content></text></sprite></member>
          <member><position><y>386</y></position><sprite><text style="small"><content>Break the six seals,</content></text></sprite></member>
          <member><position><y>400</y></position><sprite><text style="small"><content>then shoot the crater.</content></text></sprite></member>
          <member><position><y>426</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="space pad1.a"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <objects>
        <object name="paint">
          <sprite><svg><path>assets/caldera.svg</path><hide>rails</hide></svg></sprite>
          <position><x>0</x><y>0</y></position>
        </object>

        <object name="left_slope" from="wall">
          <sprite>
            <line><from><x>0</x><y>0</y></from><to><x>72</x><y>45</y></to><color>#9a86b8</color><thickness>8</thickness></line>
          </sprite>
          <position><x>middle - 148</x><y>463</y></position>
        </object>
        <object name="right_slope" from="wall">
          <sprite>
            <line><from><x>72</x><y>0</y></from><to><x>0</x><y>45</y></to><color>#9a86b8</color><thickness>8</thickness></line>
          </sprite>
          <position><x>middle + 68</x><y>463</y></position>
        </object>

        <object name="rails" from="wall">
          <sprite><svg><path>assets/caldera.svg</path><hide>paint</hide></svg></sprite>
        </object>

        <!-- A slingshot is a plain block with a live rubber band along its long side. -->
        <group name="blocks" class="wall">
          <position><y>386</y></position>
          <collisions><type>pixel</type></collisions>
          <member>
            <sprite>
              <polygon>
                <point><x>0</x><y>4</y></point><point><x>4</x><y>0</y></point><point><x>42</x><y>78</y></point>
                <point><x>36</x><y>82</y></point><point><x>0</x><y>58</y></point>
                <color>#5d4680</color>
              </polygon>
            </sprite>
            <position><x>middle - 114</x></position>
          </member>
          <member>
            <sprite>
              <polygon>
                <point><x>42</x><y>4</y></point><point><x>38</x><y>0</y></point><point><x>0</x><y>78</y></point>
                <point><x>6</x><y>82</y></point><point><x>42</x><y>58</y></point>
                <color>#5d4680</color>
              </polygon>
            </sprite>
            <position><x>middle + 72</x></position>
          </member>
        </group>
        <group name="bands" class="band">
          <position><y>388</y></position>
          <collisions><type>pixel</type></collisions>
          <member>
            <sprite>
              <line><from><x>0</x><y>0</y></from><to><x>34</x><y>70</y></to><color>#5fe0c8</color><thickness>5</thickness></line>
            </sprite>
            <position><x>middle - 108</x></position>
          </member>
          <member>
            <sprite>
              <line><from><x>34</x><y>0</y></from><to><x>0</x><y>70</y></to><color>#5fe0c8</color><thickness>5</thickness></line>
            </sprite>
            <position><x>middle + 69</x></position>
          </member>
        </group>

        <group name="posts" class="wall">
          <columns>4</columns>
          <rows>1</rows>
          <padding><x>28</x></padding>
          <sprite><circle><radius>5</radius><color>#9a86b8</color></circle></sprite>
          <position><x>middle - 62</x><y>80</y></position>
          <collisions />
        </group>

        <group name="lanes">
          <columns>3</columns>
          <rows>1</rows>
          <padding><x>24</x></padding>
          <sprite name="dark">
            <polygon>
              <point><x>0</x><y>0</y></point><point><x>7</x><y>5</y></point><point><x>14</x><y>0</y></point>
              <point><x>14</x><y>8</y></point><point><x>7</x><y>14</y></point><point><x>0</x><y>8</y></point>
              <color>#5d4680</color>
            </polygon>
          </sprite>
          <sprite name="lit">
            <polygon>
              <point><x>0</x><y>0</y></point><point><x>7</x><y>5</y></point><point><x>14</x><y>0</y></point>
              <point><x>14</x><y>8</y></point><point><x>7</x><y>14</y></point><point><x>0</x><y>8</y></point>
              <color>#5fe0c8</color>
            </polygon>
          </sprite>
          <position><x>middle - 45</x><y>78</y></position>
          <collisions>
            <collision object="ball" sprite="dark">
              <become sprite="lit" />
              <inc variable="tally.lanes" />
              <inc variable="tally.score">250</inc>
              <play sound="lane" />
            </collision>
          </collisions>
        </group>

        <group name="bumpers" class="bumper">
          <sprite name="idle"><svg><path>assets/vents.svg</path><x>0</x><y>0</y><width>40</width><height>40</height></svg></sprite>
          <sprite name="struck"><svg><path>assets/vents.svg</path><x>40</x><y>0</y><width>40</width><height>40</height></svg></sprite>
          <collisions>
            <hitbox><circle><radius>18</radius></circle><position><x>2</x><y>2</y></position></hitbox>
            <collision object="ball"><become sprite="struck" /><inc variable="tally.score">100</inc><play sound="bumper" /></collision>
          </collisions>
          <timers>
            <timer sprite="struck"><after>0.12</after><become sprite="idle" /></timer>
          </timers>
          <member><position><x><centered>middle - 46</centered></x><y>124</y></position></member>
          <member><position><x><centered>middle + 46</centered></x><y>124</y></position></member>
          <member><position><x><centered>middle</centered></x><y>176</y></position></member>
        </group>

        <group name="seals" class="wall">
          <columns>2</columns>
          <rows>3</rows>
          <padding><x>266</x><y>4</y></padding>
          <sprite><rectangle><width>10</width><height>28</height><color>#ffd166</color></rectangle></sprite>
          <position><x>middle - 143</x><y>258</y></position>
          <collisions>
            <collision object="ball">
              <dec variable="tally.seals" />
              <inc variable="tally.score">500</inc>
              <play sound="seal" />
              <die />
            </collision>
          </collisions>
        </group>

        <object name="crater" class="wall">
          <sprite name="shut"><svg><path>assets/vents.svg</path><x>80</x><y>0</y><width>40</width><height>40</height></svg></sprite>
          <sprite name="open"><svg><path>assets/vents.svg</path><x>120</x><y>0</y><width>40</width><height>40</height></svg></sprite>
          <position><x><centered>middle</centered></x><y>264</y></position>
          <collisions>
            <hitbox><circle><radius>16</radius></circle><position><x>4</x><y>4</y></position></hitbox>
            <collision object="ball" sprite="open">
              <despawn object="ball" />
              <set variable="self.fed">1</set>
            </collision>
          </collisions>
          <variables><variable name="fed">0</variable></variables>
        </object>

        <object name="left_flipper" from="flipper">
          <position><x>middle - 66</x></position>
          <heading>flipper_rest</heading>
          <actions>
            <action name="flip">
              <swing direction="counterclockwise"><degrees>flipper_stroke</degrees><seconds>flipper_seconds</seconds></swing>
            </action>
          </actions>
        </object>
        <object name="right_flipper" from="flipper">
          <position><x>middle + 66</x></position>
          <heading>180 - flipper_rest</heading>
          <actions>
            <action name="flip">
              <swing direction="clockwise"><degrees>flipper_stroke</degrees><seconds>flipper_seconds</seconds></swing>
            </action>
          </actions>
        </object>

        <!-- The further it is drawn, the faster it springs up to its catch. The ball takes that speed in a knock. -->
        <object name="plunger">
          <sprite>
            <polygon>
              <point><x>6</x><y>0</y></point><point><x>12</x><y>0</y></point><point><x>12</x><y>64</y></point>
              <point><x>6</x><y>64</y></point>
              <color>#b9a6d6</color>
            </polygon>
            <polygon>
              <point><x>0</x><y>0</y></point><point><x>18</x><y>0</y></point><point><x>18</x><y>10</y></point>
              <point><x>0</x><y>10</y></point>
              <color>#ff7b3d</color>
            </polygon>
          </sprite>
          <position><x>307</x><y>plunger_rest</y></position>
          <collisions>
            <collision object="catch"><reset /></collision>
          </collisions>
          <actions>
            <action name="draw"><set variable="self.y">min(self.y + 0.75, plunger_rest + plunger_travel)</set></action>
            <action name="spring">
              <set variable="self.velocity.y">-10.8 - 2.4 * (self.y - plunger_rest) / plunger_travel</set>
              <play sound="launch" />
            </action>
          </actions>
        </object>
        <object name="catch">
          <sprite><rectangle><width>18</width><height>4</height></rectangle></sprite>
          <position><x>307</x><y>plunger_rest - 8</y></position>
          <drawn>false</drawn>
          <collisions />
        </object>

        <object name="ball">
          <sprite><circle><radius>7</radius><color>#f7f3ff</color></circle></sprite>
          <position><x>309</x><y>plunger_rest - 14</y></position>
          <acceleration><y>gravity</y></acceleration>
          <drag>0.002</drag>
          <friction>0.02</friction>
          <mass>1</mass>
          <collisions>
            <collision edge="bottom"><trigger action="drain" /></collision>
            <collision class="wall"><knock>0.45</knock></collision>
            <collision class="flipper"><knock>0.3</knock></collision>
            <collision object="plunger"><knock>0</knock></collision>
            <collision class="bumper">
              <knock>0.6</knock>
              <set variable="self.velocity.x">self.velocity.x + kick * touch.normal.x</set>
              <set variable="self.velocity.y">self.velocity.y + kick * touch.normal.y</set>
            </collision>
            <collision class="band"><knock>1</knock></collision>
            <collision class="band"><faster>2</faster><inc variable="tally.score">10</inc><play sound="sling" /></collision>
          </collisions>
          <actions>
            <action name="nudge">
              <set variable="self.velocity.x">self.velocity.x + 0.6 * sgn(middle - self.x)</set>
              <set variable="self.velocity.y">self.velocity.y - 1.5</set>
              <inc variable="self.nudges" />
              <play sound="nudge" />
            </action>
            <action name="drain"><dec variable="tally.balls" /><play sound="drain" /><reset object="ball" /></action>
          </actions>
          <variables><variable name="nudges">0</variable></variables>
        </object>

        <group name="panel" from="captions">
          <position><x><centered>panel_middle</centered></x></position>
          <member><position><y>36</y></position><sprite><text style="heading"><content>CALDERA</content></text></sprite></member>
          <member><position><y>104</y></position><sprite><text style="small"><content>SCORE</content></text></sprite></member>
          <member><position><y>120</y></position><sprite><text><number>tally.score</number></text></sprite></member>
          <member><position><y>168</y></position><sprite><text style="small"><content>BALLS</content></text></sprite></member>
          <member><position><y>184</y></position><sprite><text><number>tally.balls</number></text></sprite></member>
          <member><position><y>232</y></position><sprite><text style="small"><content>SEALS</content></text></sprite></member>
          <member><position><y>248</y></position><sprite><text><number>tally.seals</number></text></sprite></member>
          <member><position><y>296</y></position><sprite><text style="small"><content>RECORD</content></text></sprite></member>
          <member><position><y>312</y></position><sprite><text><number>record.score</number></text></sprite></member>
          <member><position><y>372</y></position><sprite><text style="hint"><choose><by>tally.seals</by><word>CRATER OPEN</word><word>BREAK SEALS</word></choose></text></sprite></member>
          <member><position><y>440</y></position><sprite><text style="small"><content>Hold SPACE and let</content></text></sprite></member>
          <member><position><y>454</y></position><sprite><text style="small"><content>go to launch</content></text></sprite></member>
          <member><position><y>482</y></position><sprite><text style="small"><content>LEFT and RIGHT flip</content></text></sprite></member>
          <member><position><y>510</y></position><sprite><text style="small"><content>UP nudges, 3 a ball</content></text></sprite></member>
          <member><position><y>538</y></position><sprite><text style="small"><content>P pauses</content></text></sprite></member>
        </group>
      </objects>
      <music sound="drums" />
      <inputs>
        <input button="left lshift pad1.lb"><trigger object="left_flipper" action="flip" /><play sound="flip" /></input>
        <input button="right rshift pad1.rb"><trigger object="right_flipper" action="flip" /><play sound="flip" /></input>
        <input button="space pad1.a" on="hold"><trigger object="plunger" action="draw" /></input>
        <input button="space pad1.a" on="release"><trigger object="plunger" action="spring" /></input>
        <input button="up pad1.up"><trigger object="ball" action="nudge" /></input>
        <input button="p pad1.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="crater" variable="fed">
          <equal>1</equal>
          <inc variable="tally.score">5000 * tally.balls</inc>
          <push state="won" />
        </condition>
        <condition object="tally" variable="balls"><atmost>0</atmost><push state="lost" /></condition>
        <condition object="ball" variable="nudges"><above>3</above><push state="tilted" /></condition>
        <condition object="tally" variable="lanes">
          <equal>3</equal>
          <set variable="tally.lanes">0</set>
          <become object="lanes" sprite="dark" />
          <inc variable="tally.balls" />
          <play sound="award" />
        </condition>
        <!-- Last, because it holds in every frame from then on. -->
        <condition object="tally" variable="seals"><equal>0</equal><become object="crater" sprite="open" /></condition>
      </conditions>
    </state>

    <state name="paused">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>364</y></position><sprite><text style="heading"><content>PAUSED</content></text></sprite></member>
          <member><position><y>412</y></position><sprite><text><content>P to carry on</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="p pad1.start"><pop /></input>
      </inputs>
    </state>

    <state name="tilted">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>384</y></position><sprite><text style="heading"><content>TILT</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <timers>
        <timer><after>1.5</after><trigger object="ball" action="drain" /><pop /></timer>
      </timers>
    </state>

    <state name="lost">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>364</y></position><sprite><text style="heading"><content>DORMANT</content></text></sprite></member>
          <member><position><y>412</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="space pad1.a"><set variable="record.score">max(record.score, tally.score)</set><reset /></input>
      </inputs>
    </state>

    <state name="won" from="lost">
      <objects>
        <group name="captions">
          <member><position><y>364</y></position><sprite><text style="heading"><content>ERUPTION!</content></text></sprite></member>
          <member><position><y>412</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <music sound="eruption" />
      <timers>
        <timer><every>0.03</every><spawn object="ember" /></timer>
      </timers>
    </state>
  </states>
</game>
