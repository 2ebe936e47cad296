<?xml version="1.0" encoding="UTF-8"?>
<!--
  Pong, for one player or two. The first to five points wins.

  Space starts a match against the computer, and 2 starts one against a friend. W and S move Coral, on the left.
  Up and Down move Teal, or Coral too when the computer has Teal. P pauses.

  The ball leaves a paddle at a steeper angle the nearer it lands to an end, and every return makes it faster.
-->
<game>
  <window name="Pong">
    <width>320</width>
    <height>240</height>
    <scale>3</scale>
    <background>#12163a</background>
  </window>

  <variables>
    <variable name="points_to_win">5</variable>
    <variable name="margin">12</variable>
    <variable name="paddle_width">6</variable>
    <variable name="paddle_height">36</variable>
    <variable name="paddle_speed">3.5</variable>
    <variable name="serve_speed">2.6</variable>
    <variable name="top_speed">6.5</variable>
    <variable name="speed_up">1.08</variable>
    <!-- The computer can be beaten because it is slower than a person, and starts late. -->
    <variable name="computer_speed">2.2</variable>
    <variable name="computer_sight">190</variable>
    <variable name="computer_slack">8</variable>
  </variables>

  <sounds>
    <sound name="serve" wave="triangle"><note pitch="D4" to="D5">0.09</note></sound>
    <sound name="return"><volume>0.2</volume><note pitch="A4">0.02</note><note pitch="D5">0.04</note></sound>
    <sound name="rail" wave="triangle"><note pitch="F#4">0.05</note></sound>
    <sound name="point">
      <volume>0.2</volume>
      <part><note pitch="B4">0.07</note><note pitch="F#4">0.07</note><note pitch="B3">0.16</note></part>
      <part wave="noise"><note pitch="2400" to="200">0.2</note></part>
    </sound>
    <sound name="fanfare">
      <volume>0.18</volume>
      <part>
        <note pitch="D5">0.12</note><note pitch="A4">0.12</note><note pitch="E5">0.12</note>
        <note pitch="B4">0.12</note><note pitch="F#5">0.24</note><note pitch="A5">0.5</note>
      </part>
      <part wave="triangle"><note pitch="D3">0.24</note><note pitch="G3">0.24</note><note pitch="D3">0.74</note></part>
    </sound>
    <sound name="sigh" wave="triangle">
      <note pitch="F4">0.2</note><note pitch="D4">0.2</note><note pitch="Bb3">0.2</note>
      <note pitch="A3" to="A2">0.6</note>
    </sound>
  </sounds>

  <styles>
    <style name="logo"><size>48</size><color>#fff3d6</color><font>assets/pressstart2p.ttf</font></style>
    <style name="score"><size>32</size><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>24</size><color>#fff3d6</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>8</size><color>#9aa3e0</color><font>assets/pressstart2p.ttf</font></style>
  </styles>

  <kit>
    <object name="paddle" class="paddle">
      <position><y><centered /></y></position>
      <collisions><collision edge="vertical"><stick /></collision></collisions>
      <actions>
        <action name="up"><move direction="up">paddle_speed</move></action>
        <action name="down"><move direction="down">paddle_speed</move></action>
      </actions>
      <variables><variable name="points">0</variable></variables>
    </object>

    <object name="trail">
      <sprite><circle><radius>3</radius><color>#fff3d628</color></circle></sprite>
      <timers><timer><after>0.12</after><despawn /></timer></timers>
    </object>

    <object name="spark">
      <sprite><rectangle><width>2</width><height>2</height><color>#ffd166</color></rectangle></sprite>
      <velocity><x><random min="-4" max="4" /></x><y><random min="-3" max="3" /></y></velocity>
      <drag>0.06</drag>
      <timers><timer><after><random min="0.2" max="0.6" /></after><despawn /></timer></timers>
    </object>

    <object name="veil">
      <sprite>
        <rectangle><width>window.right</width><height>window.bottom</height><color>#12163a99</color></rectangle>
      </sprite>
      <position><x>0</x><y>0</y></position>
    </object>

    <object name="line"><position><x><centered /></x></position></object>
  </kit>

  <!-- The court belongs to the game, so that both kinds of match and every ending show the same one. -->
  <objects>
    <group name="court">
      <group name="rails">
        <sprite><rectangle><width>window.right</width><height>2</height><color>#39418c</color></rectangle></sprite>
        <position><x>0</x></position>
        <member><position><y>0</y></position></member>
        <member><position><y>window.bottom - 2</y></position></member>
      </group>
      <group name="net">
        <columns>1</columns>
        <rows>15</rows>
        <padding><y>8</y></padding>
        <sprite><rectangle><width>2</width><height>8</height><color>#272d6b</color></rectangle></sprite>
        <position><x><centered /></x><y>4</y></position>
      </group>
    </group>

    <group name="scores">
      <position><y>20</y></position>
      <member>
        <sprite><text style="score"><number>coral.points</number><color>#ff6f69</color></text></sprite>
        <position><x><centered>window.width.center - 40</centered></x></position>
      </member>
      <member>
        <sprite><text style="score"><number>teal.points</number><color>#3fe0c5</color></text></sprite>
        <position><x><centered>window.width.center + 40</centered></x></position>
      </member>
    </group>

    <object name="coral" from="paddle">
      <sprite>
        <rectangle><width>paddle_width</width><height>paddle_height</height><color>#ff6f69</color></rectangle>
      </sprite>
      <position><x>margin</x></position>
    </object>

    <object name="teal" from="paddle">
      <sprite>
        <rectangle><width>paddle_width</width><height>paddle_height</height><color>#3fe0c5</color></rectangle>
      </sprite>
      <position><x>window.right - margin - paddle_width</x></position>
      <actions>
        <action name="drift_up"><move direction="up">computer_speed</move></action>
        <action name="drift_down"><move direction="down">computer_speed</move></action>
      </actions>
    </object>

    <!-- A serve goes toward whoever lost the last point: -1 is left and 1 is right. -->
    <object name="serve"><variables><variable name="way">-1</variable></variables></object>

    <object name="ball">
      <sprite><circle><radius>4</radius><color>#fff3d6</color></circle></sprite>
      <position><x><centered /></x><y><centered /></y></position>
      <collisions>
        <hitbox><rectangle><width>8</width><height>8</height></rectangle></hitbox>
        <collision edge="vertical"><bounce /><play sound="rail" /></collision>
        <collision edge="left">
          <inc variable="teal.points" /><set variable="serve.way">-1</set><trigger action="burst" />
        </collision>
        <collision edge="right">
          <inc variable="coral.points" /><set variable="serve.way">1</set><trigger action="burst" />
        </collision>
        <collision class="paddle" side="vertical"><bounce /></collision>
        <collision class="paddle" side="horizontal">
          <deflect>55</deflect><release object="spark">3</release><play sound="return" />
        </collision>
        <collision class="paddle" side="horizontal">
          <slower>top_speed</slower>
          <set variable="self.velocity.x">self.velocity.x * speed_up</set>
          <set variable="self.velocity.y">self.velocity.y * speed_up</set>
        </collision>
      </collisions>
      <actions>
        <action name="burst"><release object="spark">24</release><play sound="point" /><reset object="ball" /></action>
      </actions>
      <timers>
        <timer>
          <after>1</after>
          <set variable="self.velocity.x">serve.way * serve_speed</set>
          <set variable="self.velocity.y"><random min="-1.4" max="1.4" /></set>
          <play sound="serve" />
        </timer>
        <timer><every>0.02</every><release object="trail" /></timer>
      </timers>
    </object>
  </objects>

  <states>
    <shows name="table">
      <show object="court" /><show object="scores" /><show object="coral" /><show object="teal" />
    </shows>

    <state name="title">
      <objects>
        <group name="logo">
          <sprite><text style="logo"><content>PONG</content></text></sprite>
          <position><y>40</y></position>
          <member>
            <sprite><text><color>#ff6f69</color></text></sprite>
            <position><x><centered>window.width.center - 3</centered></x><y>37</y></position>
          </member>
          <member>
            <sprite><text><color>#3fe0c5</color></text></sprite>
            <position><x><centered>window.width.center + 3</centered></x><y>43</y></position>
          </member>
          <member><position><x><centered /></x></position></member>
        </group>
        <object name="rally">
          <sprite><circle><radius>4</radius><color>#fff3d6</color></circle></sprite>
          <position><x><centered /></x><y><centered /></y></position>
          <velocity><x>serve_speed</x></velocity>
          <collisions><collision class="paddle"><bounce /></collision></collisions>
          <timers><timer><every>0.02</every><release object="trail" /></timer></timers>
        </object>
        <group name="menu">
          <sprite><text style="hint"><content /></text></sprite>
          <position><x>64</x></position>
          <member>
            <sprite><text><content>SPACE  PLAY THE COMPUTER</content><color>#ffd166</color></text></sprite>
            <position><y>146</y></position>
          </member>
          <member>
            <sprite><text><content>2      PLAY A FRIEND</content><color>#ffd166</color></text></sprite>
            <position><y>160</y></position>
          </member>
          <member>
            <sprite><text><content>W S</content><color>#ff6f69</color></text></sprite>
            <position><x>margin</x><y>86</y></position>
          </member>
          <member>
            <sprite><text><content>↑ ↓</content><color>#3fe0c5</color></text></sprite>
            <position><x>window.right - margin - 23</x><y>86</y></position>
          </member>
          <member><sprite><text><content>P      PAUSE</content></text></sprite><position><y>174</y></position></member>
          <member>
            <sprite>
              <text><content>FIRST TO</content><number>points_to_win</number><content>WINS</content></text>
            </sprite>
            <position><x><centered /></x><y>208</y></position>
          </member>
        </group>
      </objects>
      <shows><show object="rails" /><show object="coral" /><show object="teal" /></shows>
      <inputs>
        <input button="space"><pop state="solo" /></input>
        <input button="num2"><pop state="duel" /></input>
      </inputs>
    </state>

    <state name="duel">
      <shows><show set="table" /><show object="ball" /></shows>
      <inputs>
        <input button="w"><trigger object="coral" action="up" /></input>
        <input button="s"><trigger object="coral" action="down" /></input>
        <input button="up"><trigger object="teal" action="up" /></input>
        <input button="down"><trigger object="teal" action="down" /></input>
        <input button="p escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition object="coral" variable="points">
          <atleast>points_to_win</atleast><pop state="coral_wins" />
        </condition>
        <condition name="teal_has_won" object="teal" variable="points">
          <atleast>points_to_win</atleast><pop state="teal_wins" />
        </condition>
      </conditions>
    </state>

    <!-- The computer plays Teal with two keys that few keyboards have, which leaves the arrows to Coral. -->
    <state name="solo" from="duel">
      <inputs>
        <input button="up"><trigger object="coral" action="up" /></input>
        <input button="down"><trigger object="coral" action="down" /></input>
        <input button="f14"><trigger object="teal" action="drift_up" /></input>
        <input button="f15"><trigger object="teal" action="drift_down" /></input>
      </inputs>
      <conditions>
        <condition name="teal_has_won" object="teal" variable="points">
          <atleast>points_to_win</atleast><pop state="computer_wins" />
        </condition>
      </conditions>
      <computer>
        <condition>
          <all>
            <condition object="ball" variable="x"><above>teal.x - computer_sight</above></condition>
            <condition object="ball" variable="y"><below>teal.y + computer_slack</below></condition>
          </all>
          <hold button="f14" />
        </condition>
        <condition>
          <all>
            <condition object="ball" variable="x"><above>teal.x - computer_sight</above></condition>
            <condition object="ball" variable="y">
              <above>teal.y + paddle_height - ball.height - computer_slack</above>
            </condition>
          </all>
          <hold button="f15" />
        </condition>
      </computer>
    </state>

    <state name="paused">
      <objects>
        <object name="veil" />
        <object name="heading" from="line">
          <sprite><text style="heading"><content>PAUSED</content></text></sprite>
          <position><y>84</y></position>
        </object>
        <object name="hint" from="line">
          <sprite><text style="hint"><content>P PLAYS ON   Q GIVES UP</content></text></sprite>
          <position><y>136</y></position>
        </object>
      </objects>
      <shows><show state="duel" /></shows>
      <inputs>
        <input button="p escape space"><pop /></input>
        <input button="q"><reset /></input>
      </inputs>
    </state>

    <state name="coral_wins">
      <objects>
        <object name="heading" from="line">
          <sprite><text style="heading"><content>CORAL WINS</content><color>#ff6f69</color></text></sprite>
          <position><y>96</y></position>
        </object>
        <object name="hint" from="line">
          <sprite><text style="hint"><content>PRESS SPACE</content></text></sprite>
          <position><y>136</y></position>
        </object>
      </objects>
      <shows><show object="rails" /><show object="scores" /></shows>
      <music sound="fanfare" />
      <inputs><input button="space"><reset /></input></inputs>
    </state>

    <state name="teal_wins" from="coral_wins">
      <objects>
        <object name="heading">
          <sprite><text style="heading"><content>TEAL WINS</content><color>#3fe0c5</color></text></sprite>
        </object>
      </objects>
    </state>

    <state name="computer_wins" from="teal_wins"><music sound="sigh" /></state>
  </states>
</game>
