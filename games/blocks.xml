<?xml version="1.0" encoding="UTF-8"?>
<!--
  Deep Seam: falling blocks.

  Six gems lie in the rubble at the bottom of a shaft. Loads of rock come down one at a time, and a row that is
  filled from wall to wall is carted away with any gems in it. Get them all out before the shaft is choked.
  Now and then a drill comes instead. It bores through three rocks, but stops at a gem. Each row that goes
  makes the loads a little faster.

  Left and right steer, up or X turns, Z turns back, down hurries and Space drops. P pauses.
-->
<game>
  <window name="Deep Seam">
    <width>272</width><height>240</height><scale>3</scale><background>#2b1f24</background>
  </window>

  <variables>
    <variable name="tile">14</variable>
    <variable name="shaft_left">20</variable>
    <variable name="shaft_top">8</variable>
    <variable name="panel">172</variable>
    <variable name="beat">0.22</variable>
  </variables>

  <sounds>
    <sound name="twist" wave="triangle"><volume>0.15</volume><note pitch="E5" to="A5">0.04</note></sound>
    <sound name="thud" wave="triangle"><volume>0.35</volume><note pitch="A2" to="A1">0.1</note></sound>
    <sound name="bore" wave="noise"><volume>0.15</volume><note pitch="C5" to="C3">0.12</note></sound>
    <sound name="cart"><volume>0.12</volume><note pitch="D5">0.06</note><note pitch="A5">0.06</note><note pitch="D6">0.18</note></sound>
    <sound name="daylight" wave="triangle">
      <note pitch="D5">0.14</note><note pitch="F#5">0.14</note><note pitch="A5">0.14</note>
      <note pitch="G5">0.14</note><note pitch="B5">0.14</note><note pitch="D6">0.7</note>
    </sound>
    <sound name="cave_in" wave="noise"><volume>0.25</volume><note pitch="C4" to="C1">1.1</note></sound>
    <sound name="shift" wave="triangle">
      <loop />
      <volume>0.12</volume>
      <note pitch="D3">beat</note><rest>beat</rest><note pitch="A3">beat</note><note pitch="F3">beat</note>
      <note pitch="G3">beat</note><rest>beat</rest><note pitch="E3">beat</note><rest>beat</rest>
      <note pitch="Bb2">beat</note><rest>beat</rest><note pitch="F3">beat</note><note pitch="D3">beat</note>
      <note pitch="C3">beat</note><note pitch="E3">beat</note><note pitch="A2">beat</note><rest>beat</rest>
    </sound>
  </sounds>

  <styles>
    <style name="plain"><size>8</size><color>#f3e6d0</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>8</size><color>#6fe3d6</color><font>assets/pressstart2p.ttf</font></style>
    <style name="figure"><size>16</size><color>#ffcf6b</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>24</size><color>#ffcf6b</color><font>assets/pressstart2p.ttf</font></style>
    <style name="rubble"><scale>2</scale><color>#6d6470</color><color char="l">#8f8692</color><color char="d">#4a424e</color></style>
    <style name="clay"><scale>2</scale><color>#cf6a4a</color><color char="l">#f0977a</color><color char="d">#93432e</color></style>
    <style name="sand"><scale>2</scale><color>#dfb258</color><color char="l">#f8dc96</color><color char="d">#a27a33</color></style>
    <style name="slate"><scale>2</scale><color>#5c7fb8</color><color char="l">#8fb0e0</color><color char="d">#3a5382</color></style>
    <style name="moss"><scale>2</scale><color>#74a35a</color><color char="l">#a6d088</color><color char="d">#4a7038</color></style>
    <style name="jewel"><scale>2</scale><color>#35d0c5</color><color char="l">#e6fffb</color><color char="d">#178a8c</color></style>
    <style name="steel"><scale>2</scale><color>#d9dde6</color><color char="l">#ff5470</color><color char="d">#7d8596</color></style>
  </styles>

  <kit>
    <group name="captions">
      <sprite><text style="plain"><content /></text></sprite>
      <position><x><centered /></x></position>
    </group>

    <object name="card">
      <sprite><rectangle><width>window.right</width><height>72</height><color>#140e12ee</color></rectangle></sprite>
      <position><x>0</x><y>10</y></position>
    </object>
  </kit>

  <states>
    <state name="title">
      <objects>
        <object name="card">
          <sprite><rectangle><width>window.right</width><height>146</height><color>#140e12f4</color></rectangle></sprite>
          <position><y>0</y></position>
        </object>
        <group name="captions">
          <member><position><y>14</y></position><sprite><text style="heading"><content>DEEP SEAM</content></text></sprite></member>
          <member><position><y>50</y></position><sprite><text><content>Fill rows to dig out six gems.</content></text></sprite></member>
          <member><position><y>62</y></position><sprite><text><content>A drill bores three rocks.</content></text></sprite></member>
          <member><position><y>82</y></position><sprite><text><content>LEFT RIGHT steer   UP Z turn</content></text></sprite></member>
          <member><position><y>94</y></position><sprite><text><content>DOWN hurries   SPACE drops</content></text></sprite></member>
          <member><position><y>106</y></position><sprite><text><content>P pauses</content></text></sprite></member>
          <member><position><y>128</y></position><sprite><text style="hint"><content>Press SPACE</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="space pad1.a"><push state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <objects>
        <object name="tally">
          <variables>
            <variable name="score">0</variable>
            <variable name="rows">0</variable>
            <variable name="gems">6</variable>
            <!-- The frames for which the next load has found no room. -->
            <variable name="stuck">0</variable>
          </variables>
        </object>

        <group name="timbers">
          <member>
            <sprite><rectangle><width>9 * tile + 12</width><height>window.bottom</height><color>#7a5136</color></rectangle></sprite>
            <position><x>shaft_left - 6</x><y>0</y></position>
          </member>
          <member>
            <sprite><rectangle><width>9 * tile</width><height>shaft_top + 16 * tile</height><color>#120d12</color></rectangle></sprite>
            <position><x>shaft_left</x><y>0</y></position>
          </member>
          <member>
            <sprite><rectangle><width>3 * tile + 20</width><height>2 * tile + 20</height><color>#7a5136</color></rectangle></sprite>
            <position><x>panel</x><y>26</y></position>
          </member>
          <member>
            <sprite><rectangle><width>3 * tile + 14</width><height>2 * tile + 14</height><color>#120d12</color></rectangle></sprite>
            <position><x>panel + 3</x><y>29</y></position>
          </member>
        </group>

        <group name="labels" from="captions">
          <position><x>panel</x></position>
          <member><position><y>12</y></position><sprite><text><content>NEXT</content></text></sprite></member>
          <member><position><y>94</y></position><sprite><text><content>SCORE</content></text></sprite></member>
          <member><position><y>108</y></position><sprite><text style="figure"><number>tally.score</number></text></sprite></member>
          <member><position><y>150</y></position><sprite><text><content>ROWS</content></text></sprite></member>
          <member><position><y>164</y></position><sprite><text style="figure"><number>tally.rows</number></text></sprite></member>
          <member><position><y>196</y></position><sprite><text style="hint"><content>GEMS LEFT</content></text></sprite></member>
          <member><position><y>210</y></position><sprite><text style="figure"><number>tally.gems</number></text></sprite></member>
        </group>

        <map name="hopper">
          <tile><width>tile</width><height>tile</height></tile>
          <position><x>panel + 10</x><y>36</y></position>
          <columns>3</columns><rows>2</rows>
          <cells />
        </map>

        <map name="shaft">
          <tile><width>tile</width><height>tile</height></tile>
          <position><x>shaft_left</x><y>shaft_top</y></position>
          <cells />
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>_________</row>
          <row>#*____###</row>
          <row>###__#*##</row>
          <row>_##*###_#</row>
          <row>##_####*#</row>
          <row>#*###__##</row>
          <row>###_#*###</row>

          <group name="rocks" class="rock">
            <sprite>
              <bitmap style="rubble">
                <row>llllll*</row>
                <row>l*****d</row>
                <row>l***d*d</row>
                <row>l*****d</row>
                <row>l*l***d</row>
                <row>l*****d</row>
                <row>*dddddd</row>
              </bitmap>
            </sprite>
            <collisions><collision class="drill" side="top"><despawn /></collision></collisions>
            <group name="rubble" char="#" />
            <group name="clay" char="c"><sprite><bitmap style="clay" /></sprite></group>
            <group name="sand" char="s"><sprite><bitmap style="sand" /></sprite></group>
            <group name="slate" char="t"><sprite><bitmap style="slate" /></sprite></group>
            <group name="moss" char="m"><sprite><bitmap style="moss" /></sprite></group>
          </group>

          <group name="gems" class="gem" char="*">
            <sprite name="dull">
              <bitmap style="jewel">
                <row>.*****.</row>
                <row>*l***d*</row>
                <row>******d</row>
                <row>d****dd</row>
                <row>.d**dd.</row>
                <row>..ddd..</row>
                <row>...d...</row>
              </bitmap>
            </sprite>
            <sprite name="glint">
              <bitmap style="jewel">
                <row>.*l***.</row>
                <row>*lll*d*</row>
                <row>**l***d</row>
                <row>d****dd</row>
                <row>.d**dd.</row>
                <row>..ddd..</row>
                <row>...d...</row>
              </bitmap>
            </sprite>
            <animation><interval>0.4</interval><frame sprite="dull" /><frame sprite="glint" /></animation>
          </group>

          <object name="bit" char="v">
            <sprite>
              <bitmap style="steel">
                <row>lllllll</row>
                <row>lllllll</row>
                <row>.**dd*.</row>
                <row>.dd***.</row>
                <row>..**d..</row>
                <row>..d**..</row>
                <row>...*...</row>
              </bitmap>
            </sprite>
          </object>

          <group name="loads">
            <collisions>
              <collision edge="bottom"><trigger action="land" /></collision>
              <collision class="gem" side="bottom"><trigger action="land" /></collision>
            </collisions>
            <actions>
              <action name="left"><move direction="left">15<wait>0.18</wait></move></action>
              <action name="right"><move direction="right">15<wait>0.18</wait></move></action>
              <action name="hurry"><move direction="down">20</move></action>
              <action name="drop"><slide direction="down" /></action>
              <action name="turn"><turn direction="clockwise" /><play sound="twist" /></action>
              <action name="turn_back"><turn direction="counterclockwise" /><play sound="twist" /></action>
              <action name="land"><play sound="thud" /><inc variable="tally.score">5</inc><settle /></action>
            </actions>
            <timers><timer><every>max(0.12, 0.7 - 0.04 * tally.rows)</every><hop direction="down" /></timer></timers>

            <group name="stones">
              <collisions><collision class="rock" side="bottom"><trigger action="land" /></collision></collisions>
              <group name="pair"><shape><row>ss</row></shape></group>
              <group name="beam"><shape><row>...</row><row>ttt</row></shape></group>
              <group name="elbow"><shape><row>m.</row><row>mm</row></shape></group>
              <group name="slab"><shape><row>tt</row><row>tt</row></shape></group>
              <group name="anvil"><shape><row>.c.</row><row>ccc</row></shape></group>
              <group name="pick"><shape><row>..s</row><row>sss</row></shape></group>
              <group name="arch"><shape><row>m.m</row><row>mmm</row></shape></group>
            </group>

            <group name="drill" class="drill">
              <shape><row>v</row></shape>
              <variables><variable name="bores">3</variable></variables>
              <collisions>
                <collision class="rock" side="bottom"><dec variable="self.bores" /><play sound="bore" /></collision>
                <collision class="rock">
                  <condition variable="bores"><atmost>0</atmost></condition>
                  <despawn />
                </collision>
              </collisions>
              <actions><action name="land"><play sound="thud" /><despawn /></action></actions>
            </group>
          </group>

          <checks>
            <full>
              <clear />
              <collapse />
              <play sound="cart" />
              <inc variable="tally.rows" />
              <!-- 50 for the row, and 200 for each gem that went with it. -->
              <inc variable="tally.score">50 + 200 * tally.gems</inc>
              <count class="gem" into="tally.gems" />
              <dec variable="tally.score">200 * tally.gems</dec>
            </full>
          </checks>
        </map>
      </objects>
      <music sound="shift" />
      <inputs>
        <input button="left pad1.left"><trigger object="loads" action="left" /></input>
        <input button="right pad1.right"><trigger object="loads" action="right" /></input>
        <input button="down pad1.down"><trigger object="loads" action="hurry" /></input>
        <input button="up x pad1.b"><trigger object="loads" action="turn" /></input>
        <input button="z pad1.x"><trigger object="loads" action="turn_back" /></input>
        <input button="space pad1.a"><trigger object="loads" action="drop" /></input>
        <input button="p pad1.start"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition class="gem"><remaining>0</remaining><play sound="daylight" /><push state="won" /></condition>
        <condition object="tally" variable="stuck"><atleast>30</atleast><play sound="cave_in" /><push state="lost" /></condition>
        <!-- There are two loads, one in the hopper and one in the shaft, except at the start and after a landing. -->
        <condition object="loads"><remaining>0</remaining><spawn object="loads" into="hopper"><random /></spawn></condition>
        <condition object="loads">
          <remaining>1</remaining>
          <inc variable="tally.stuck" />
          <send object="loads" from="hopper" into="shaft"><column>4</column><row>1</row></send>
          <set variable="tally.stuck">0</set>
          <spawn object="loads" into="hopper"><random /></spawn>
        </condition>
      </conditions>
    </state>

    <state name="paused">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>24</y></position><sprite><text style="heading"><content>PAUSED</content></text></sprite></member>
          <member><position><y>62</y></position><sprite><text style="hint"><content>P goes on</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="p pad1.start"><pop /></input></inputs>
    </state>

    <state name="won">
      <objects>
        <object name="card" />
        <group name="captions">
          <member><position><y>24</y></position><sprite><text style="heading"><content>ALL SIX!</content></text></sprite></member>
          <member><position><y>62</y></position><sprite><text style="hint"><content>SPACE for another shaft</content></text></sprite></member>
        </group>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="space pad1.a"><reset /></input></inputs>
    </state>

    <state name="lost" from="won">
      <objects>
        <group name="captions">
          <member><position><y>24</y></position><sprite><text style="heading"><content>CHOKED</content></text></sprite></member>
          <member><position><y>62</y></position><sprite><text style="hint"><content>SPACE to dig again</content></text></sprite></member>
        </group>
      </objects>
    </state>
  </states>
</game>
