<?xml version="1.0" encoding="UTF-8"?>
<!--
  Slag Belt: thrust and rocks, for one pilot or two taking turns.

  Clear three waves of slag. A boulder splits into two lumps and a lump into two pebbles. Now and then a saucer
  zigzags across and shoots straight at you. Each pilot has three ships, and a ship is safe while it blinks.
  With two pilots, each has a belt of their own and the turn passes when a ship is lost.

  Left and Right turn, Up thrusts, Space fires (hold it to keep firing), P pauses.
-->
<game>
  <window name="Slag Belt">
    <width>800</width><height>600</height><background>#0b0e1f</background>
  </window>

  <variables>
    <variable name="waves">3</variable>
    <variable name="turn_speed">4</variable>
    <variable name="thrust">0.12</variable>
    <variable name="reload_frames">12</variable>
    <variable name="safe_seconds">2.5</variable>
  </variables>

  <sounds>
    <sound name="shot"><volume>0.08</volume><note pitch="1500" to="400">0.09</note></sound>
    <sound name="bolt" wave="sawtooth"><volume>0.12</volume><note pitch="300" to="900">0.15</note></sound>
    <sound name="engine" wave="noise"><loop /><volume>0.12</volume><note pitch="260">1</note></sound>
    <sound name="crack" wave="noise"><volume>0.25</volume><note pitch="1100" to="150">0.22</note></sound>
    <sound name="blast" wave="noise"><volume>0.4</volume><note pitch="600" to="40">0.9</note></sound>
    <sound name="warble" wave="sine">
      <volume>0.15</volume>
      <note pitch="E5" to="B5">0.12</note><note pitch="B5" to="E5">0.12</note>
    </sound>
    <sound name="launch" wave="triangle">
      <note pitch="E4">0.12</note><note pitch="B4">0.12</note><note pitch="F#5">0.3</note>
    </sound>
    <sound name="salute" wave="triangle">
      <part>
        <note pitch="E5">0.2</note><note pitch="B4">0.1</note><note pitch="E5">0.1</note>
        <note pitch="F#5">0.2</note><note pitch="A5">0.2</note><note pitch="G#5">0.8</note>
      </part>
      <part>
        <note pitch="A3">0.4</note><note pitch="B3">0.4</note><note pitch="E4">0.8</note>
      </part>
    </sound>
    <sound name="adrift" wave="triangle">
      <note pitch="B3">0.3</note><note pitch="G3">0.3</note><note pitch="F#3" to="F#2">0.9</note>
    </sound>
    <sound name="drone" wave="sine">
      <loop />
      <volume>0.15</volume>
      <note pitch="E2">0.9</note><note pitch="B2">0.3</note><note pitch="G2">0.6</note>
      <note pitch="A2">0.3</note><note pitch="D3">0.3</note>
    </sound>
  </sounds>

  <paths>
    <path name="raid">
      <speed>2</speed>
      <start><x>-50</x><y>90</y></start>
      <step><x>200</x><y>0</y></step>
      <step><x>150</x><y>150</y></step>
      <step><x>150</x><y>-120</y></step>
      <step><x>120</x><y>300</y></step>
      <step><x>240</x><y>0</y></step>
      <step><x>0</x><y>0</y><despawn /></step>
    </path>
  </paths>

  <styles>
    <style name="plain"><size>16</size><color>#c9d4f0</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>16</size><color>#5ff2d6</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>48</size><color>#ffb454</color><font>assets/pressstart2p.ttf</font></style>
  </styles>

  <kit>
    <group name="captions">
      <sprite><text style="plain"><content /></text></sprite>
      <position><x><centered /></x></position>
    </group>

    <object name="card">
      <sprite><rectangle><width>window.right</width><height>170</height><color>#161b38e0</color></rectangle></sprite>
      <position><x>0</x><y>200</y></position>
    </object>

    <!-- Sets off at a random slant, so that it never lingers along an edge, and comes round again. -->
    <object name="drifter">
      <velocity>
        <x>self.speed * sin(floor(self.quarter) * pi / 2 + self.slant)</x>
        <y>self.speed * cos(floor(self.quarter) * pi / 2 + self.slant)</y>
      </velocity>
      <collisions>
        <collision edge="all"><wrap /></collision>
      </collisions>
      <variables>
        <variable name="quarter"><random min="0" max="4" /></variable>
        <variable name="slant"><random min="pi / 10" max="4 * pi / 10" /></variable>
        <variable name="speed">1</variable>
      </variables>
    </object>

    <!-- One outline on a grid of 12 by 12 units serves every size. Each size adds an action "split". -->
    <object name="rock" from="drifter" class="rock">
      <sprite>
        <line><from><x>4 * self.unit</x><y>0</y></from><to><x>9 * self.unit</x><y>self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>9 * self.unit</x><y>self.unit</y></from><to><x>12 * self.unit</x><y>5 * self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>12 * self.unit</x><y>5 * self.unit</y></from><to><x>10 * self.unit</x><y>7 * self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>10 * self.unit</x><y>7 * self.unit</y></from><to><x>11 * self.unit</x><y>10 * self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>11 * self.unit</x><y>10 * self.unit</y></from><to><x>6 * self.unit</x><y>12 * self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>6 * self.unit</x><y>12 * self.unit</y></from><to><x>self.unit</x><y>10 * self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>self.unit</x><y>10 * self.unit</y></from><to><x>0</x><y>4 * self.unit</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>4 * self.unit</y></from><to><x>4 * self.unit</x><y>0</y></to><color>#ffb454</color><thickness>2</thickness></line>
        <line><from><x>4 * self.unit</x><y>self.unit</y></from><to><x>5 * self.unit</x><y>5 * self.unit</y></to><color>#8a5a3a</color><thickness>2</thickness></line>
        <line><from><x>5 * self.unit</x><y>5 * self.unit</y></from><to><x>9 * self.unit</x><y>7 * self.unit</y></to><color>#8a5a3a</color><thickness>2</thickness></line>
        <line><from><x>5 * self.unit</x><y>5 * self.unit</y></from><to><x>2 * self.unit</x><y>9 * self.unit</y></to><color>#8a5a3a</color><thickness>2</thickness></line>
      </sprite>
      <heading><random min="0" max="360" /></heading>
      <collisions>
        <!-- Placed in the middle of the larger square that a turning picture is drawn in. -->
        <hitbox>
          <circle><radius>6 * self.unit</radius></circle>
          <position><x>0.4 * self.unit + 3</x><y>0.4 * self.unit + 3</y></position>
        </hitbox>
        <collision object="shot">
          <inc variable="tally.score">self.worth</inc>
          <play sound="crack" />
          <release object="spark">6</release>
          <trigger action="split" />
          <despawn />
        </collision>
      </collisions>
      <actions>
        <action name="tumble"><turn direction="clockwise">self.speed</turn></action>
      </actions>
      <timers>
        <timer><after>0</after><trigger action="tumble" /></timer>
      </timers>
    </object>

    <object name="boulder" from="rock">
      <position><x><random min="0" max="window.right - 120" /></x><y>-60</y></position>
      <actions><action name="split"><release object="lump">2</release></action></actions>
      <variables>
        <variable name="unit">8</variable>
        <variable name="worth">25</variable>
      </variables>
    </object>

    <object name="lump" from="rock">
      <actions><action name="split"><release object="pebble">2</release></action></actions>
      <variables>
        <variable name="unit">4.5</variable>
        <variable name="speed">1.4</variable>
        <variable name="worth">75</variable>
      </variables>
    </object>

    <object name="pebble" from="rock">
      <actions><action name="split"><release object="spark">4</release></action></actions>
      <variables>
        <variable name="unit">2.5</variable>
        <variable name="speed">1.8</variable>
        <variable name="worth">150</variable>
      </variables>
    </object>

    <object name="spark" from="drifter">
      <sprite><rectangle><width>3</width><height>3</height><color>#ffe3a3</color></rectangle></sprite>
      <drag>0.05</drag>
      <variables><variable name="speed"><random min="2" max="6" /></variable></variables>
      <timers>
        <timer><after><random min="0.2" max="0.6" /></after><despawn /></timer>
      </timers>
    </object>

    <object name="shot">
      <sprite><circle><radius>3</radius><color>#5ff2d6</color></circle></sprite>
      <velocity><y>-9</y></velocity>
      <most>6</most>
      <collisions>
        <collision edge="all"><wrap /></collision>
        <collision class="rock"><despawn /></collision>
        <collision object="saucer"><despawn /></collision>
      </collisions>
      <timers>
        <timer><after>0.8</after><despawn /></timer>
      </timers>
    </object>

    <object name="bolt" class="raider">
      <sprite><circle><radius>4</radius><color>#ff5d8f</color></circle></sprite>
      <velocity><y>-3</y></velocity>
      <collisions>
        <collision edge="all"><despawn /></collision>
      </collisions>
    </object>

    <object name="saucer" class="raider">
      <sprite>
        <line><from><x>0</x><y>16</y></from><to><x>12</x><y>9</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>12</x><y>9</y></from><to><x>36</x><y>9</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>36</x><y>9</y></from><to><x>48</x><y>16</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>48</x><y>16</y></from><to><x>34</x><y>23</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>34</x><y>23</y></from><to><x>14</x><y>23</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>14</x><y>23</y></from><to><x>0</x><y>16</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>0</x><y>16</y></from><to><x>48</x><y>16</y></to><color>#ff5d8f</color><thickness>2</thickness></line>
        <line><from><x>16</x><y>8</y></from><to><x>20</x><y>0</y></to><color>#ffd1e0</color><thickness>2</thickness></line>
        <line><from><x>20</x><y>0</y></from><to><x>28</x><y>0</y></to><color>#ffd1e0</color><thickness>2</thickness></line>
        <line><from><x>28</x><y>0</y></from><to><x>32</x><y>8</y></to><color>#ffd1e0</color><thickness>2</thickness></line>
      </sprite>
      <position><x>-50</x><y>0</y></position>
      <most>1</most>
      <collisions>
        <collision object="shot">
          <inc variable="tally.score">750</inc>
          <play sound="blast" />
          <release object="spark">20</release>
          <despawn />
        </collision>
      </collisions>
      <timers>
        <timer><after>0</after><follow path="raid" /></timer>
        <timer><every>0.7</every><play sound="warble" /></timer>
        <timer><every>1.6</every><aim object="ship" /><fire object="bolt" /><play sound="bolt" /></timer>
      </timers>
    </object>
  </kit>

  <objects>
    <object name="space">
      <sprite><svg><path>assets/belt.svg</path></svg></sprite>
      <position><x>0</x><y>0</y></position>
    </object>

    <!-- Each pilot has a tally of their own. "due" counts the boulders of a wave that are yet to come in. -->
    <object name="tally">
      <variables>
        <variable name="pilot">1</variable>
        <variable name="score">0</variable>
        <variable name="ships">3</variable>
        <variable name="wave">1</variable>
        <variable name="due">2</variable>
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
        <object name="near_rock" from="boulder"><position><x>60</x><y>90</y></position></object>
        <object name="far_rock" from="boulder"><position><x>640</x><y>330</y></position></object>
        <group name="captions">
          <member><position><y>130</y></position><sprite><text style="heading"><content>SLAG BELT</content></text></sprite></member>
          <member><position><y>210</y></position><sprite><text><content>Clear three waves. Beware the saucer.</content></text></sprite></member>
          <member><position><y>280</y></position><sprite><text><content>LEFT and RIGHT turn   UP thrusts</content></text></sprite></member>
          <member><position><y>310</y></position><sprite><text><content>SPACE fires   P pauses</content></text></sprite></member>
          <member><position><y>380</y></position><sprite><text style="hint"><content>Press SPACE for one pilot</content></text></sprite></member>
          <member><position><y>410</y></position><sprite><text style="hint"><content>or 2 for two, taking turns</content></text></sprite></member>
          <member><position><y>480</y></position><sprite><text><content>RECORD</content><number>record.score</number></text></sprite></member>
        </group>
      </objects>
      <shows><show object="space" /></shows>
      <inputs>
        <input button="space pad1.a"><push state="playing" /><push state="first_pilot" /></input>
        <input button="num2 pad1.b">
          <push state="playing" />
          <turns><player state="first_pilot" /><player state="second_pilot" /></turns>
        </input>
      </inputs>
    </state>

    <state name="playing">
      <objects>
        <object name="ship">
          <sprite name="coasting">
            <line><from><x>13</x><y>0</y></from><to><x>19</x><y>17</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>19</x><y>17</y></from><to><x>26</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>26</x><y>24</y></from><to><x>26</x><y>34</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>26</x><y>34</y></from><to><x>18</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>18</x><y>24</y></from><to><x>8</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>8</x><y>24</y></from><to><x>0</x><y>34</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>0</x><y>34</y></from><to><x>0</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>0</x><y>24</y></from><to><x>7</x><y>17</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>7</x><y>17</y></from><to><x>13</x><y>0</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
          </sprite>
          <sprite name="burning">
            <line><from><x>13</x><y>0</y></from><to><x>19</x><y>17</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>19</x><y>17</y></from><to><x>26</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>26</x><y>24</y></from><to><x>26</x><y>34</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>26</x><y>34</y></from><to><x>18</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>18</x><y>24</y></from><to><x>8</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>8</x><y>24</y></from><to><x>0</x><y>34</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>0</x><y>34</y></from><to><x>0</x><y>24</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>0</x><y>24</y></from><to><x>7</x><y>17</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>7</x><y>17</y></from><to><x>13</x><y>0</y></to><color>#5ff2d6</color><thickness>2</thickness></line>
            <line><from><x>10</x><y>27</y></from><to><x>13</x><y>34</y></to><color>#ffe3a3</color><thickness>2</thickness></line>
            <line><from><x>13</x><y>34</y></from><to><x>16</x><y>27</y></to><color>#ffe3a3</color><thickness>2</thickness></line>
          </sprite>
          <position><x><centered /></x><y><centered /></y></position>
          <heading>0</heading>
          <drag>0.015</drag>
          <poses><standing sprite="coasting" /><thrusting sprite="burning" /></poses>
          <collisions>
            <hitbox><circle><radius>11</radius></circle><position><x>13</x><y>13</y></position></hitbox>
            <collision edge="all"><wrap /></collision>
            <collision class="rock">
              <condition variable="blink"><equal>0</equal></condition>
              <trigger action="explode" />
            </collision>
            <collision class="raider">
              <condition variable="blink"><equal>0</equal></condition>
              <trigger action="explode" />
            </collision>
          </collisions>
          <actions>
            <action name="left"><turn direction="counterclockwise">turn_speed</turn></action>
            <action name="right"><turn direction="clockwise">turn_speed</turn></action>
            <action name="thrust"><thrust>thrust</thrust><play sound="engine" /></action>
            <action name="fire"><set variable="self.loading">0</set><fire object="shot" /><play sound="shot" /></action>
            <action name="explode">
              <dec variable="tally.ships" />
              <silence sound="engine" />
              <play sound="blast" />
              <release object="spark">30</release>
              <release object="wreck" />
              <die />
            </action>
          </actions>
          <variables><variable name="loading">0</variable></variables>
        </object>

        <!-- What is left of a ship. The turn ends when it has cooled. -->
        <object name="wreck">
          <sprite>
            <line><from><x>14</x><y>0</y></from><to><x>34</x><y>14</y></to><color>#2f8a86</color><thickness>2</thickness></line>
            <line><from><x>36</x><y>30</y></from><to><x>20</x><y>38</y></to><color>#2f8a86</color><thickness>2</thickness></line>
            <line><from><x>0</x><y>14</y></from><to><x>6</x><y>34</y></to><color>#2f8a86</color><thickness>2</thickness></line>
          </sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
          <variables><variable name="cold">0</variable></variables>
          <timers>
            <timer><after>1.5</after><set variable="self.cold">1</set></timer>
          </timers>
        </object>

        <group name="status" from="captions">
          <position><y>16</y></position>
          <member>
            <position><x>16</x></position>
            <sprite><text><content>PILOT</content><number>tally.pilot</number><content>:</content><number>tally.score</number></text></sprite>
          </member>
          <member>
            <sprite><text style="hint"><content>WAVE</content><number>tally.wave</number></text></sprite>
          </member>
          <member>
            <position><x>window.right - 128</x></position>
            <sprite><text><content>SHIPS</content><number>tally.ships</number></text></sprite>
          </member>
        </group>
      </objects>
      <shows><show object="space" /></shows>
      <music sound="drone" />
      <inputs>
        <input button="left a pad1.left"><trigger object="ship" action="left" /></input>
        <input button="right d pad1.right"><trigger object="ship" action="right" /></input>
        <input button="up w pad1.up"><trigger object="ship" action="thrust" /></input>
        <input button="space pad1.a"><trigger object="ship" action="fire" /></input>
        <input button="space pad1.a" on="hold"><inc variable="ship.loading" /></input>
        <input button="p pad1.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition>
          <all>
            <condition object="wreck" variable="cold"><equal>1</equal></condition>
            <condition object="tally" variable="ships"><atmost>0</atmost></condition>
          </all>
          <push state="lost" />
        </condition>
        <condition object="wreck" variable="cold">
          <equal>1</equal>
          <reset object="wreck" />
          <reset object="ship" />
          <set variable="ship.blink">safe_seconds</set>
          <pass />
        </condition>
        <condition object="tally" variable="due"><above>0</above><spawn object="boulder" /><dec variable="tally.due" /></condition>
        <condition>
          <all>
            <condition class="rock"><remaining>0</remaining></condition>
            <condition object="tally" variable="wave"><equal>waves</equal></condition>
          </all>
          <inc variable="tally.score">1000 * tally.ships</inc>
          <push state="won" />
        </condition>
        <condition class="rock">
          <remaining>0</remaining>
          <inc variable="tally.wave" />
          <set variable="tally.due">tally.wave + 1</set>
          <set variable="ship.blink">safe_seconds</set>
          <play sound="launch" />
        </condition>
        <condition object="ship" variable="loading"><atleast>reload_frames</atleast><trigger object="ship" action="fire" /></condition>
      </conditions>
      <timers>
        <timer><every>14</every><spawn object="saucer" /></timer>
      </timers>
    </state>

    <state name="first_pilot">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>236</y></position><sprite><text style="heading"><content>PILOT</content><number>tally.pilot</number></text></sprite></member>
          <member><position><y>320</y></position><sprite><text><content>Get ready</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <timers>
        <timer><after>1.5</after><pop /></timer>
      </timers>
    </state>

    <state name="second_pilot" from="first_pilot">
      <conditions>
        <condition object="tally" variable="pilot"><equal>1</equal><set variable="tally.pilot">2</set></condition>
      </conditions>
    </state>

    <state name="paused">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>236</y></position><sprite><text style="heading"><content>PAUSED</content></text></sprite></member>
          <member><position><y>320</y></position><sprite><text><content>P to carry on</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="p pad1.start"><pop /></input>
      </inputs>
    </state>

    <!-- Ends by a timer, since a key would be pressed by a pilot who is still firing. -->
    <state name="lost">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>236</y></position><sprite><text style="heading"><content>ADRIFT</content></text></sprite></member>
          <member><position><y>320</y></position><sprite><text><content>PILOT</content><number>tally.pilot</number><content>SCORES</content><number>tally.score</number></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <music sound="adrift" />
      <timers>
        <timer><after>4</after><set variable="record.score">max(record.score, tally.score)</set><out /><reset /></timer>
      </timers>
    </state>

    <state name="won" from="lost">
      <objects>
        <group name="captions">
          <member><position><y>236</y></position><sprite><text style="heading"><content>BELT CLEAR!</content></text></sprite></member>
          <member><position><y>320</y></position><sprite><text><content>PILOT</content><number>tally.pilot</number><content>SCORES</content><number>tally.score</number></text></sprite></member>
        </group>
      </objects>
      <music sound="salute" />
    </state>
  </states>
</game>
