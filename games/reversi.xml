<?xml version="1.0" encoding="UTF-8"?>
<!--
  Reversi, against the computer. You play the dark discs, and move first.

  A disc must be put so that it shuts in a line of the other colour, which is then turned over. A side with no such
  move passes. When neither side can move, the one with more discs wins.

  On the title, Left and Right choose how far the computer looks ahead, and Space starts. In play, the arrows or the
  mouse move the cursor, and Space or a click puts a disc. H turns the hints on and off, and P pauses.
-->
<game>
  <window name="Reversi">
    <width>320</width>
    <height>240</height>
    <scale>3</scale>
    <background>#14202b</background>
  </window>

  <variables>
    <variable name="square">26</variable>
    <variable name="left">16</variable>
    <variable name="top">16</variable>
    <!-- The middle of the column beside the board. -->
    <variable name="aside">275</variable>
    <!-- Whose turn it is. -->
    <variable name="person">0</variable>
    <variable name="computer">1</variable>
  </variables>

  <sounds>
    <sound name="tick" wave="triangle"><note pitch="G5">0.03</note></sound>
    <sound name="dark" wave="triangle"><note pitch="G3">0.04</note><note pitch="D4">0.08</note></sound>
    <sound name="light" wave="triangle"><note pitch="B4">0.04</note><note pitch="G4">0.08</note></sound>
    <sound name="pass" wave="sine"><note pitch="E4" to="A3">0.25</note></sound>
    <sound name="win">
      <volume>0.18</volume>
      <part>
        <note pitch="G4">0.1</note><note pitch="D5">0.1</note><note pitch="B4">0.1</note>
        <note pitch="E5">0.1</note><note pitch="D5">0.2</note><note pitch="G5">0.5</note>
      </part>
      <part wave="triangle"><note pitch="G3">0.3</note><note pitch="C3">0.3</note><note pitch="G2">0.5</note></part>
    </sound>
    <sound name="loss" wave="triangle">
      <note pitch="Bb3">0.22</note><note pitch="G3">0.22</note><note pitch="Eb3">0.22</note><note pitch="D3">0.6</note>
    </sound>
  </sounds>

  <styles>
    <style name="logo"><size>32</size><color>#f6efdc</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>16</size><color>#f6efdc</color><font>assets/pressstart2p.ttf</font></style>
    <style name="note"><size>8</size><color>#8fb0bf</color><font>assets/pressstart2p.ttf</font></style>
    <style name="dark">
      <scale>2</scale><color>#2b2f45</color><color char="h">#666e96</color><color char="s">#12141f</color>
    </style>
    <style name="light">
      <scale>2</scale><color>#f0e6cc</color><color char="h">#ffffff</color><color char="s">#b9ab88</color>
    </style>
  </styles>

  <kit>
    <map name="layer">
      <tile><width>square</width><height>square</height></tile>
      <position><x>left</x><y>top</y></position>
      <cells />
    </map>

    <object name="banner">
      <sprite><rectangle><width>square * 8</width><height>56</height><color>#14202be6</color></rectangle></sprite>
      <position><x>left</x><y><centered /></y></position>
    </object>
  </kit>

  <objects>
    <object name="options">
      <variables><variable name="level">1</variable><variable name="hints">1</variable></variables>
    </object>
    <object name="score">
      <variables><variable name="dark">2</variable><variable name="light">2</variable></variables>
    </object>
  </objects>

  <keeps><keep object="options" /></keeps>

  <states>
    <state name="title">
      <objects>
        <object name="logo">
          <sprite><text style="logo"><content>REVERSI</content></text></sprite>
          <position><x><centered /></x><y>30</y></position>
        </object>
        <object name="cloth">
          <sprite><rectangle><width>224</width><height>32</height><color>#2a8c66</color></rectangle></sprite>
          <position><x><centered /></x><y>74</y></position>
        </object>
        <group name="sample">
          <columns>7</columns>
          <rows>1</rows>
          <padding><x>10</x></padding>
          <sprite><bitmap style="light">
            <row>...****...</row>
            <row>.********.</row>
            <row>.*hh*****.</row>
            <row>**h*******</row>
            <row>**********</row>
            <row>**********</row>
            <row>*********s</row>
            <row>.*******s.</row>
            <row>.s*****ss.</row>
            <row>...ssss...</row>
          </bitmap></sprite>
          <position><x>60</x><y>80</y></position>
          <column number="1 7"><sprite><bitmap style="dark" /></sprite></column>
        </group>
        <object name="rule">
          <sprite><text style="note"><content>Shut in a line to turn it over.</content></text></sprite>
          <position><x><centered /></x><y>122</y></position>
        </object>
        <object name="goal">
          <sprite><text style="note"><content>End with more discs, and you win.</content></text></sprite>
          <position><x><centered /></x><y>136</y></position>
        </object>
        <object name="keys">
          <sprite><text style="note"><content>Arrows and Space, or the mouse.</content></text></sprite>
          <position><x><centered /></x><y>150</y></position>
        </object>
        <object name="level">
          <sprite><text style="note">
            <choose><by>options.level</by><word>EASY &gt;</word><word>&lt; FAIR &gt;</word><word>&lt; HARD</word></choose>
            <color>#ffd166</color>
          </text></sprite>
          <position><x><centered /></x><y>180</y></position>
        </object>
        <object name="start">
          <sprite><text style="note"><content>Press Space to play</content><color>#f6efdc</color></text></sprite>
          <position><x><centered /></x><y>208</y></position>
        </object>
      </objects>
      <inputs>
        <input button="left a"><set variable="options.level">max(options.level - 1, 0)</set><play sound="tick" /></input>
        <input button="right d"><set variable="options.level">min(options.level + 1, 2)</set><play sound="tick" /></input>
        <input button="space"><push state="playing" /></input>
      </inputs>
    </state>

    <state name="playing">
      <objects>
        <object name="rim">
          <sprite>
            <rectangle><width>square * 8 + 12</width><height>square * 8 + 12</height><color>#7a5233</color></rectangle>
          </sprite>
          <position><x>left - 6</x><y>top - 6</y></position>
        </object>
        <object name="seams">
          <sprite>
            <rectangle><width>square * 8 + 2</width><height>square * 8 + 2</height><color>#1d6a4d</color></rectangle>
          </sprite>
          <position><x>left - 1</x><y>top - 1</y></position>
        </object>
        <group name="squares">
          <columns>8</columns>
          <rows>8</rows>
          <padding><x>2</x><y>2</y></padding>
          <sprite><rectangle><width>square - 2</width><height>square - 2</height><color>#2a8c66</color></rectangle></sprite>
          <position><x>left + 1</x><y>top + 1</y></position>
        </group>

        <map name="board" from="layer">
          <row>........</row>
          <row>........</row>
          <row>........</row>
          <row>...ld...</row>
          <row>...dl...</row>
          <row>........</row>
          <row>........</row>
          <row>........</row>
          <group name="dark" class="dark" char="d">
            <sprite><bitmap style="dark">
              <row>...****...</row>
              <row>.********.</row>
              <row>.*hh*****.</row>
              <row>**h*******</row>
              <row>**********</row>
              <row>**********</row>
              <row>*********s</row>
              <row>.*******s.</row>
              <row>.s*****ss.</row>
              <row>...ssss...</row>
            </bitmap></sprite>
            <moves><flank class="light" /></moves>
          </group>
          <group name="light" class="light" char="l">
            <sprite><bitmap style="light">
              <row>...****...</row>
              <row>.********.</row>
              <row>.*hh*****.</row>
              <row>**h*******</row>
              <row>**********</row>
              <row>**********</row>
              <row>*********s</row>
              <row>.*******s.</row>
              <row>.s*****ss.</row>
              <row>...ssss...</row>
            </bitmap></sprite>
            <moves><flank class="dark" /></moves>
          </group>
        </map>

        <map name="signs" from="layer">
          <columns>8</columns>
          <rows>8</rows>
          <object name="hint"><sprite><circle><radius>3</radius><color>#14202b66</color></circle></sprite></object>
          <object name="latest"><sprite><circle><radius>2</radius><color>#ef6351</color></circle></sprite></object>
        </map>

        <map name="hand" from="layer">
          <row>........</row>
          <row>........</row>
          <row>...c....</row>
          <row>........</row>
          <row>........</row>
          <row>........</row>
          <row>........</row>
          <row>........</row>
          <object name="cursor" char="c">
            <sprite name="yours"><bitmap>
              <row>****....****</row>
              <row>*..........*</row>
              <row>*..........*</row>
              <row>*..........*</row>
              <row>............</row>
              <row>............</row>
              <row>............</row>
              <row>............</row>
              <row>*..........*</row>
              <row>*..........*</row>
              <row>*..........*</row>
              <row>****....****</row>
              <scale>2</scale><color>#ffd166</color>
            </bitmap></sprite>
            <sprite name="theirs">
              <rectangle><width>square - 2</width><height>square - 2</height><color>#ffffff40</color></rectangle>
            </sprite>
            <marks><last object="latest" /></marks>
            <marks sprite="yours"><put object="hint" class="dark" variable="options.hints" /></marks>
            <variables><variable name="turn">person</variable></variables>
            <actions>
              <action name="up"><hop direction="up" /></action>
              <action name="down"><hop direction="down" /></action>
              <action name="left"><hop direction="left" /></action>
              <action name="right"><hop direction="right" /></action>
              <action name="point"><track /></action>
              <action name="put_dark">
                <put class="dark" />
                <play sound="dark" />
                <trigger action="count" />
                <trigger action="to_computer" />
              </action>
              <action name="put_light">
                <put class="light" />
                <play sound="light" />
                <trigger action="count" />
                <trigger action="to_person" />
              </action>
              <action name="count">
                <count class="dark" into="score.dark" />
                <count class="light" into="score.light" />
              </action>
              <action name="to_computer">
                <set variable="self.turn">computer</set>
                <become sprite="theirs" />
                <become object="status" sprite="thinking" />
              </action>
              <action name="to_person">
                <set variable="self.turn">person</set>
                <become sprite="yours" />
                <become object="status" sprite="yours" />
              </action>
            </actions>
          </object>
        </map>

        <object name="dark_name">
          <sprite><text style="note"><content>YOU</content></text></sprite>
          <position><x><centered>aside</centered></x><y>24</y></position>
        </object>
        <object name="dark_count">
          <sprite><text style="heading"><number>score.dark</number><color>#9aa3d6</color></text></sprite>
          <position><x><centered>aside</centered></x><y>38</y></position>
        </object>
        <object name="light_name">
          <sprite><text style="note"><content>COMPUTER</content></text></sprite>
          <position><x><centered>aside</centered></x><y>72</y></position>
        </object>
        <object name="light_count">
          <sprite><text style="heading"><number>score.light</number></text></sprite>
          <position><x><centered>aside</centered></x><y>86</y></position>
        </object>
        <object name="status">
          <sprite name="yours"><text style="note"><content>Your move</content><color>#ffd166</color></text></sprite>
          <sprite name="thinking"><text style="note"><content>Thinking</content></text></sprite>
          <sprite name="you_pass"><text style="note"><content>You pass</content><color>#ef6351</color></text></sprite>
          <sprite name="again"><text style="note"><content>Go again!</content><color>#ffd166</color></text></sprite>
          <sprite name="done"><text style="note"><content>Game over</content></text></sprite>
          <position><x>aside - 36</x><y>134</y></position>
        </object>
        <object name="hint_key">
          <sprite><text style="note"><content>H hints</content></text></sprite>
          <position><x><centered>aside</centered></x><y>198</y></position>
        </object>
        <object name="pause_key">
          <sprite><text style="note"><content>P pause</content></text></sprite>
          <position><x><centered>aside</centered></x><y>212</y></position>
        </object>
      </objects>
      <inputs>
        <input button="up w"><trigger object="cursor" action="up" from="yours" /></input>
        <input button="down s"><trigger object="cursor" action="down" from="yours" /></input>
        <input button="left a"><trigger object="cursor" action="left" from="yours" /></input>
        <input button="right d"><trigger object="cursor" action="right" from="yours" /></input>
        <input axis="mouse.x"><trigger object="cursor" action="point" from="yours" /></input>
        <input axis="mouse.y"><trigger object="cursor" action="point" from="yours" /></input>
        <input button="space mouse.left"><trigger object="cursor" action="put_dark" from="yours" /></input>
        <!-- The key that the computer presses. -->
        <input button="f12"><trigger object="cursor" action="put_light" from="theirs" /></input>
        <input button="h"><set variable="options.hints">1 - options.hints</set><play sound="tick" /></input>
        <input button="p escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition name="win">
          <all>
            <condition class="dark" variable="moves" total="sum"><equal>0</equal></condition>
            <condition class="light" variable="moves" total="sum"><equal>0</equal></condition>
            <condition object="score" variable="dark"><above>score.light</above></condition>
          </all>
          <become object="over.verdict" sprite="won" />
          <play sound="win" />
          <despawn object="cursor" />
          <become object="status" sprite="done" />
          <push state="over" />
        </condition>
        <condition name="loss">
          <all>
            <condition class="dark" variable="moves" total="sum"><equal>0</equal></condition>
            <condition class="light" variable="moves" total="sum"><equal>0</equal></condition>
            <condition object="score" variable="dark"><below>score.light</below></condition>
          </all>
          <become object="over.verdict" sprite="lost" />
          <play sound="loss" />
          <despawn object="cursor" />
          <become object="status" sprite="done" />
          <push state="over" />
        </condition>
        <condition name="draw">
          <all>
            <condition class="dark" variable="moves" total="sum"><equal>0</equal></condition>
            <condition class="light" variable="moves" total="sum"><equal>0</equal></condition>
            <condition object="score" variable="dark"><equal>score.light</equal></condition>
          </all>
          <become object="over.verdict" sprite="drawn" />
          <play sound="pass" />
          <despawn object="cursor" />
          <become object="status" sprite="done" />
          <push state="over" />
        </condition>
        <condition name="person passes">
          <all>
            <condition object="cursor" variable="turn"><equal>person</equal></condition>
            <condition class="dark" variable="moves" total="sum"><equal>0</equal></condition>
          </all>
          <play sound="pass" />
          <trigger object="cursor" action="to_computer" />
          <become object="status" sprite="you_pass" />
        </condition>
        <condition name="computer passes">
          <all>
            <condition object="cursor" variable="turn"><equal>computer</equal></condition>
            <condition class="light" variable="moves" total="sum"><equal>0</equal></condition>
          </all>
          <play sound="pass" />
          <trigger object="cursor" action="to_person" />
          <become object="status" sprite="again" />
        </condition>
      </conditions>
      <computer>
        <condition name="level 1">
          <all>
            <condition object="cursor" variable="turn"><equal>computer</equal></condition>
            <condition object="options" variable="level"><equal>0</equal></condition>
          </all>
          <think class="light" object="cursor" button="f12"><depth>1</depth></think>
        </condition>
        <condition name="level 2">
          <all>
            <condition object="cursor" variable="turn"><equal>computer</equal></condition>
            <condition object="options" variable="level"><equal>1</equal></condition>
          </all>
          <think class="light" object="cursor" button="f12"><depth>4</depth></think>
        </condition>
        <condition name="level 3">
          <all>
            <condition object="cursor" variable="turn"><equal>computer</equal></condition>
            <condition object="options" variable="level"><equal>2</equal></condition>
          </all>
          <think class="light" object="cursor" button="f12"><depth>8</depth></think>
        </condition>
      </computer>
    </state>

    <state name="paused">
      <objects>
        <object name="banner" />
        <object name="word">
          <sprite><text style="heading"><content>PAUSED</content></text></sprite>
          <position><x><centered>left + square * 4</centered></x><y>112</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="p escape space"><pop /></input></inputs>
    </state>

    <state name="over">
      <objects>
        <object name="banner" />
        <object name="verdict">
          <sprite name="won"><text style="heading"><content>YOU WIN!</content><color>#ffd166</color></text></sprite>
          <sprite name="lost"><text style="heading"><content>YOU LOSE</content><color>#ef6351</color></text></sprite>
          <sprite name="drawn"><text style="heading"><content>ALL EVEN</content></text></sprite>
          <position><x><centered>left + square * 4</centered></x><y>104</y></position>
        </object>
        <object name="again">
          <sprite><text style="note"><content>Press Space</content></text></sprite>
          <position><x><centered>left + square * 4</centered></x><y>130</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="space"><reset /></input></inputs>
    </state>
  </states>
</game>
