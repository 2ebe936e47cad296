<?xml version="1.0" encoding="UTF-8"?>
<!--
  Eights, a card game against the computer. Be the first to get rid of your seven cards.

  On your turn, play a card that matches the top of the discard pile in suit or in rank, or else draw one, which ends
  the turn. An eight goes on anything, and you then call the next suit by choosing a card that has it. Whoever comes to
  hold sixteen cards is swamped, and loses the round.

  The winner of a round scores the other's cards: 25 for an eight, 10 for a court card, and the rest their pips. The
  first to 50 takes the match. The loser of a round leads the next.

  The mouse or the arrows point. A click or Space plays the card, or draws from the stock. D draws too. P pauses.
-->
<game>
  <window name="Eights">
    <width>480</width>
    <height>320</height>
    <scale>2</scale>
    <background>#12343f</background>
  </window>

  <variables>
    <variable name="card_width">45</variable>
    <variable name="card_height">63</variable>
    <variable name="middle_row">122</variable>
    <variable name="swamped">16</variable>
    <variable name="goal">50</variable>
    <!-- The steps of a round. -->
    <variable name="your_turn">0</variable>
    <variable name="you_moved">1</variable>
    <variable name="their_turn">2</variable>
    <variable name="they_moved">3</variable>
  </variables>

  <sounds>
    <sound name="lay" wave="noise"><volume>0.2</volume><note pitch="2400" to="900">0.05</note></sound>
    <sound name="draw" wave="noise"><volume>0.15</volume><note pitch="700" to="2600">0.1</note></sound>
    <sound name="riffle" wave="noise">
      <volume>0.15</volume>
      <note pitch="1500">0.03</note><rest>0.03</rest><note pitch="1800">0.03</note><rest>0.03</rest>
      <note pitch="2100">0.03</note><rest>0.03</rest><note pitch="2400" to="1200">0.12</note>
    </sound>
    <sound name="refuse" wave="triangle"><note pitch="D3" to="A2">0.12</note></sound>
    <sound name="call" wave="sine"><note pitch="A5">0.07</note><note pitch="D6">0.16</note></sound>
    <sound name="cheer" wave="triangle">
      <note pitch="D5">0.1</note><note pitch="F#5">0.1</note><note pitch="A5">0.1</note><note pitch="B5">0.1</note>
      <note pitch="D6">0.35</note>
    </sound>
    <sound name="sigh" wave="triangle">
      <note pitch="A4">0.18</note><note pitch="F4">0.18</note><note pitch="E4" to="D4">0.45</note>
    </sound>
  </sounds>

  <styles>
    <style name="logo"><size>48</size><color>#fbf3df</color><font>assets/pressstart2p.ttf</font></style>
    <style name="heading"><size>16</size><color>#f2c14e</color><font>assets/pressstart2p.ttf</font></style>
    <style name="label"><size>8</size><color>#fbf3df</color><font>assets/pressstart2p.ttf</font></style>
    <style name="hint"><size>8</size><color>#8fc7c9</color><font>assets/pressstart2p.ttf</font></style>
  </styles>

  <kit>
    <object name="line"><position><x><centered /></x></position></object>
    <object name="plaque">
      <sprite><rectangle><width>window.right</width><height>126</height><color>#0b242d</color></rectangle></sprite>
      <position><x>0</x><y>98</y></position>
    </object>
    <object name="place">
      <sprite>
        <rectangle><width>card_width</width><height>card_height</height><color>#12343f</color></rectangle>
      </sprite>
    </object>
  </kit>

  <objects>
    <object name="match">
      <variables>
        <variable name="yours">0</variable>
        <variable name="theirs">0</variable>
        <variable name="step">your_turn</variable>
        <variable name="prompt">0</variable>
        <variable name="winner">0</variable>
        <variable name="gain">0</variable>
      </variables>
    </object>
    <object name="felt">
      <sprite><rectangle><width>window.right</width><height>126</height><color>#1a4d57</color></rectangle></sprite>
      <position><x>0</x><y>98</y></position>
    </object>
  </objects>

  <states>
    <state name="title">
      <objects>
        <object name="name" from="line">
          <sprite><text style="logo"><content>EIGHTS</content></text></sprite>
          <position><y>34</y></position>
        </object>
        <group name="emblems">
          <position><y>110</y></position>
          <member>
            <sprite>
              <bitmap>
                <row>...*...</row><row>..***..</row><row>.*****.</row><row>*******</row><row>*******</row>
                <row>**.*.**</row><row>..***..</row>
                <scale>4</scale><color>#c9d4ff</color>
              </bitmap>
            </sprite>
            <position><x>154</x></position>
          </member>
          <member>
            <sprite>
              <bitmap>
                <row>.**.**.</row><row>*******</row><row>*******</row><row>*******</row><row>.*****.</row>
                <row>..***..</row><row>...*...</row>
                <scale>4</scale><color>#ff6b7d</color>
              </bitmap>
            </sprite>
            <position><x>202</x></position>
          </member>
          <member>
            <sprite>
              <bitmap>
                <row>..***..</row><row>..***..</row><row>**.*.**</row><row>*******</row><row>**.*.**</row>
                <row>...*...</row><row>..***..</row>
                <scale>4</scale><color>#5fe0b0</color>
              </bitmap>
            </sprite>
            <position><x>250</x></position>
          </member>
          <member>
            <sprite>
              <bitmap>
                <row>...*...</row><row>..***..</row><row>.*****.</row><row>*******</row><row>.*****.</row>
                <row>..***..</row><row>...*...</row>
                <scale>4</scale><color>#ffab52</color>
              </bitmap>
            </sprite>
            <position><x>298</x></position>
          </member>
        </group>
        <object name="rule" from="line">
          <sprite><text style="label"><content>Match the suit or the rank, or draw a card.</content></text></sprite>
          <position><y>156</y></position>
        </object>
        <object name="wild" from="line">
          <sprite><text style="label"><content>An eight is wild, and calls the next suit.</content></text></sprite>
          <position><y>174</y></position>
        </object>
        <object name="aim" from="line">
          <sprite><text style="label"><content>Go out first to score. 50 wins the match.</content></text></sprite>
          <position><y>192</y></position>
        </object>
        <object name="pointing" from="line">
          <sprite><text style="hint"><content>Mouse or arrows point. Click or Space plays.</content></text></sprite>
          <position><y>238</y></position>
        </object>
        <object name="keys" from="line">
          <sprite><text style="hint"><content>D draws. P pauses.</content></text></sprite>
          <position><y>254</y></position>
        </object>
        <object name="start" from="line">
          <sprite><text style="heading"><content>Space to deal</content></text></sprite>
          <position><y>282</y></position>
        </object>
      </objects>
      <shows><show object="felt" /></shows>
      <inputs><input button="space mouse.left"><play sound="riffle" /><push state="playing" /></input></inputs>
    </state>

    <state name="playing">
      <objects>
        <deck name="pack" pile="stock">
          <face><width>45</width><height>63</height><color>#fbf3df</color><edge>#8a7f6a</edge></face>
          <back>
            <color>#7d2b4a</color>
            <edge>#f2c14e</edge>
            <pattern>
              <row>.***..</row>
              <row>*...*.</row>
              <row>.***..</row>
              <row>*...*.</row>
              <row>.***..</row>
              <row>......</row>
            </pattern>
          </back>
          <color char="g">#f2c14e</color>
          <color char="k">#4a3428</color>
          <color char="s">#f3c9a0</color>
          <suit name="spades">
            <color>#232a45</color>
            <row>...*...</row>
            <row>..***..</row>
            <row>.*****.</row>
            <row>*******</row>
            <row>*******</row>
            <row>**.*.**</row>
            <row>..***..</row>
            <index><row>..*..</row><row>.***.</row><row>*****</row><row>*.*.*</row><row>..*..</row></index>
          </suit>
          <suit name="hearts">
            <color>#d6354b</color>
            <row>.**.**.</row>
            <row>*******</row>
            <row>*******</row>
            <row>*******</row>
            <row>.*****.</row>
            <row>..***..</row>
            <row>...*...</row>
            <index><row>**.**</row><row>*****</row><row>*****</row><row>.***.</row><row>..*..</row></index>
          </suit>
          <suit name="clubs">
            <color>#1d7a5f</color>
            <row>..***..</row>
            <row>..***..</row>
            <row>**.*.**</row>
            <row>*******</row>
            <row>**.*.**</row>
            <row>...*...</row>
            <row>..***..</row>
            <index><row>.***.</row><row>*.*.*</row><row>*****</row><row>*.*.*</row><row>..*..</row></index>
          </suit>
          <suit name="diamonds">
            <color>#e07a1f</color>
            <row>...*...</row>
            <row>..***..</row>
            <row>.*****.</row>
            <row>*******</row>
            <row>.*****.</row>
            <row>..***..</row>
            <row>...*...</row>
            <index><row>..*..</row><row>.***.</row><row>*****</row><row>.***.</row><row>..*..</row></index>
          </suit>
          <rank name="A">
            <index>
              <row>.***.</row><row>**.**</row><row>**.**</row><row>*****</row><row>**.**</row><row>**.**</row>
              <row>**.**</row>
            </index>
          </rank>
          <rank name="2">
            <index>
              <row>****.</row><row>...**</row><row>...**</row><row>.***.</row><row>**...</row><row>**...</row>
              <row>*****</row>
            </index>
            <pips><row>*</row><row>v</row></pips>
          </rank>
          <rank name="3">
            <index>
              <row>****.</row><row>...**</row><row>...**</row><row>.***.</row><row>...**</row><row>...**</row>
              <row>****.</row>
            </index>
            <pips><row>*</row><row>*</row><row>v</row></pips>
          </rank>
          <rank name="4">
            <index>
              <row>**.**</row><row>**.**</row><row>**.**</row><row>*****</row><row>...**</row><row>...**</row>
              <row>...**</row>
            </index>
            <pips><row>**</row><row>vv</row></pips>
          </rank>
          <rank name="5">
            <index>
              <row>*****</row><row>**...</row><row>****.</row><row>...**</row><row>...**</row><row>...**</row>
              <row>****.</row>
            </index>
            <pips><row>*.*</row><row>.*.</row><row>v.v</row></pips>
          </rank>
          <rank name="6">
            <index>
              <row>.***.</row><row>**...</row><row>****.</row><row>**.**</row><row>**.**</row><row>**.**</row>
              <row>.***.</row>
            </index>
            <pips><row>**</row><row>**</row><row>vv</row></pips>
          </rank>
          <rank name="7">
            <index>
              <row>*****</row><row>...**</row><row>...**</row><row>..**.</row><row>..**.</row><row>.**..</row>
              <row>.**..</row>
            </index>
            <pips><row>*.*</row><row>.*.</row><row>*.*</row><row>...</row><row>v.v</row></pips>
          </rank>
          <rank name="8">
            <index>
              <row>.***.</row><row>**.**</row><row>**.**</row><row>.***.</row><row>**.**</row><row>**.**</row>
              <row>.***.</row>
            </index>
            <picture>
              <half />
              <row>...ggggggggg...</row>
              <row>..ggggggggggg..</row>
              <row>.ggg*******ggg.</row>
              <row>ggg**.....**ggg</row>
              <row>gg**.......**gg</row>
              <row>gg**.......**gg</row>
              <row>gg**.......**gg</row>
              <row>gg**.......**gg</row>
              <row>ggg**.....**ggg</row>
              <row>.ggg*******ggg.</row>
              <row>..ggg*****ggg..</row>
            </picture>
          </rank>
          <rank name="9">
            <index>
              <row>.***.</row><row>**.**</row><row>**.**</row><row>**.**</row><row>.****</row><row>...**</row>
              <row>.***.</row>
            </index>
            <pips><row>*.*</row><row>...</row><row>*.*</row><row>.*.</row><row>v.v</row><row>...</row><row>v.v</row></pips>
          </rank>
          <rank name="10">
            <index>
              <row>**..**.</row><row>**.*..*</row><row>**.*..*</row><row>**.*..*</row><row>**.*..*</row>
              <row>**.*..*</row><row>**..**.</row>
            </index>
            <pips><row>*.*</row><row>.*.</row><row>*.*</row><row>...</row><row>v.v</row><row>.v.</row><row>v.v</row></pips>
          </rank>
          <rank name="J">
            <index>
              <row>..***</row><row>...**</row><row>...**</row><row>...**</row><row>...**</row><row>**.**</row>
              <row>.***.</row>
            </index>
            <picture>
              <half />
              <row>............gg...</row>
              <row>...........gg....</row>
              <row>....*******g.....</row>
              <row>...*********.....</row>
              <row>..*************..</row>
              <row>....ksssssssk....</row>
              <row>....ksksssksk....</row>
              <row>....ksssssssk....</row>
              <row>.....sskkkss.....</row>
              <row>......sssss......</row>
              <row>....gg*sss*gg....</row>
              <row>..***gg***gg***..</row>
              <row>.*****gg*gg*****.</row>
              <row>*******ggg*******</row>
            </picture>
          </rank>
          <rank name="Q">
            <index>
              <row>.***.</row><row>**.**</row><row>**.**</row><row>**.**</row><row>**.**</row><row>**.*.</row>
              <row>.**.*</row>
            </index>
            <picture>
              <half />
              <row>.....g..g..g.....</row>
              <row>.....gg.g.gg.....</row>
              <row>.....ggg*ggg.....</row>
              <row>....kkkkkkkkk....</row>
              <row>...kkssssssskk...</row>
              <row>...kkskssskskk...</row>
              <row>...kkssssssskk...</row>
              <row>...kkss***sskk...</row>
              <row>..kkkkssssskkkk..</row>
              <row>..kkk..sss..kkk..</row>
              <row>...***gsssg***...</row>
              <row>..*****ggg*****..</row>
              <row>.*******g*******.</row>
              <row>**g***g***g***g**</row>
            </picture>
          </rank>
          <rank name="K">
            <index>
              <row>**..*</row><row>**.**</row><row>****.</row><row>***..</row><row>****.</row><row>**.**</row>
              <row>**..*</row>
            </index>
            <picture>
              <half />
              <row>...g..g.g.g..g...</row>
              <row>...gg.ggggg.gg...</row>
              <row>...ggggg*ggggg...</row>
              <row>...ggggggggggg...</row>
              <row>....ksssssssk....</row>
              <row>....ksksssksk....</row>
              <row>....ksssssssk....</row>
              <row>....kkkkkkkkk....</row>
              <row>....kkk***kkk....</row>
              <row>..**.kkkkkkk.**..</row>
              <row>.****gkkkkkg****.</row>
              <row>*****ggkkkgg*****</row>
              <row>******ggkgg******</row>
              <row>*g*g***ggg***g*g*</row>
            </picture>
          </rank>
        </deck>

        <object name="stock" from="place">
          <position><x>184</x><y>middle_row</y></position>
          <pile faces="down">
            <deals>1</deals>
            <refill from="discard"><shuffle /><leave>1</leave></refill>
          </pile>
        </object>
        <object name="discard" from="place">
          <position><x>251</x><y>middle_row</y></position>
          <pile faces="up">
            <dealt>1</dealt>
            <takes><matches /><wild><rank>8</rank></wild></takes>
          </pile>
        </object>
        <object name="their_cards" from="place">
          <position><x>84</x><y>20</y></position>
          <pile faces="down">
            <fan><x>40</x><width>312</width></fan>
            <dealt>7</dealt>
            <points>
              <each rank="8">25</each><each rank="J">10</each><each rank="Q">10</each><each rank="K">10</each>
            </points>
          </pile>
        </object>
        <object name="your_cards" from="place">
          <position><x>84</x><y>244</y></position>
          <pile faces="up">
            <fan><x>40</x><width>312</width></fan>
            <dealt>7</dealt>
            <sorted />
            <lift>8</lift>
            <points>
              <each rank="8">25</each><each rank="J">10</each><each rank="Q">10</each><each rank="K">10</each>
            </points>
          </pile>
        </object>

        <object name="their_score">
          <sprite><text style="label"><content>Rival</content><number>match.theirs</number></text></sprite>
          <position><x>8</x><y>48</y></position>
        </object>
        <object name="your_score">
          <sprite><text style="label"><content>You</content><number>match.yours</number></text></sprite>
          <position><x>8</x><y>272</y></position>
        </object>
        <object name="stock_count">
          <sprite><text style="hint"><number>stock.cards</number><content>left</content></text></sprite>
          <position><x>116</x><y>150</y></position>
        </object>
        <object name="called">
          <sprite>
            <text style="heading">
              <choose>
                <by>discard.called</by>
                <word /><word>Spades</word><word>Hearts</word><word>Clubs</word><word>Diamonds</word>
              </choose>
            </text>
          </sprite>
          <position><x>310</x><y>146</y></position>
        </object>
        <object name="advice" from="line">
          <sprite>
            <text style="label">
              <choose><by>match.prompt</by>
                <word>Play a card, or draw</word>
                <word>Choose a card of the suit to call</word>
                <word>Your rival is thinking</word>
              </choose>
            </text>
          </sprite>
          <position><y>202</y></position>
        </object>

        <!-- A hand's look says what a press means, so a press out of turn does nothing. -->
        <object name="you">
          <sprite name="playing">
            <polygon>
              <point><x>0</x><y>0</y></point><point><x>49</x><y>0</y></point>
              <point><x>49</x><y>67</y></point><point><x>0</x><y>67</y></point>
              <point><x>0</x><y>0</y></point><point><x>2</x><y>2</y></point>
              <point><x>2</x><y>65</y></point><point><x>47</x><y>65</y></point>
              <point><x>47</x><y>2</y></point><point><x>2</x><y>2</y></point>
              <color>#f2c14e</color>
            </polygon>
          </sprite>
          <sprite name="calling">
            <polygon>
              <point><x>0</x><y>0</y></point><point><x>49</x><y>0</y></point>
              <point><x>49</x><y>67</y></point><point><x>0</x><y>67</y></point>
              <point><x>0</x><y>0</y></point><point><x>2</x><y>2</y></point>
              <point><x>2</x><y>65</y></point><point><x>47</x><y>65</y></point>
              <point><x>47</x><y>2</y></point><point><x>2</x><y>2</y></point>
              <color>#ff6bd6</color>
            </polygon>
          </sprite>
          <sprite name="waiting"><rectangle><width>0</width><height>0</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <hand pile="your_cards" />
          <actions>
            <action name="left"><hop direction="left" /></action>
            <action name="right"><hop direction="right" /></action>
            <action name="up"><hop direction="up" /></action>
            <action name="down"><hop direction="down" /></action>
            <action name="point"><track /></action>
            <action name="play"><take /><lay pile="discard" /><play sound="lay" /><trigger action="finish" /></action>
            <action name="put_back"><drop /><play sound="refuse" /></action>
            <action name="draw_here"><deal /><play sound="draw" /><trigger action="finish" /></action>
            <action name="draw"><deal pile="stock" /><play sound="draw" /><trigger action="finish" /></action>
            <action name="call"><call pile="discard" /><play sound="call" /><trigger action="finish" /></action>
            <action name="finish"><become sprite="waiting" /><set variable="match.step">you_moved</set></action>
          </actions>
        </object>
        <object name="rival">
          <sprite name="waiting"><rectangle><width>0</width><height>0</height></rectangle></sprite>
          <sprite name="playing"><rectangle><width>0</width><height>0</height></rectangle></sprite>
          <sprite name="calling"><rectangle><width>0</width><height>0</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <hand pile="their_cards" />
          <actions>
            <action name="play"><take /><lay pile="discard" /><play sound="lay" /><trigger action="finish" /></action>
            <action name="put_back"><drop /></action>
            <action name="draw_here"><deal /><play sound="draw" /><trigger action="finish" /></action>
            <action name="call"><call pile="discard" /><play sound="call" /><trigger action="finish" /></action>
            <action name="finish"><become sprite="waiting" /><set variable="match.step">they_moved</set></action>
            <!-- Dealing from an empty stock only refills it. -->
            <action name="refill"><deal pile="stock" /><play sound="riffle" /></action>
          </actions>
        </object>
      </objects>
      <shows><show object="felt" /></shows>
      <inputs>
        <input button="left"><trigger object="you" action="left" /></input>
        <input button="right"><trigger object="you" action="right" /></input>
        <input button="up"><trigger object="you" action="up" /></input>
        <input button="down"><trigger object="you" action="down" /></input>
        <input axis="mouse.x"><trigger object="you" action="point" /></input>
        <input axis="mouse.y"><trigger object="you" action="point" /></input>
        <input button="space mouse.left">
          <trigger object="you" action="call" from="calling" />
          <trigger object="you" action="draw_here" from="playing" />
          <trigger object="you" action="play" from="playing" />
          <trigger object="you" action="put_back" from="playing" />
        </input>
        <input button="d"><trigger object="you" action="draw" from="playing" /></input>
        <!-- The computer's key. -->
        <input button="f15">
          <trigger object="rival" action="call" from="calling" />
          <trigger object="rival" action="draw_here" from="playing" />
          <trigger object="rival" action="play" from="playing" />
          <trigger object="rival" action="put_back" from="playing" />
        </input>
        <input button="p escape"><push state="paused" /></input>
      </inputs>
      <conditions>
        <condition name="you take the round">
          <any>
            <condition object="your_cards" variable="cards"><equal>0</equal></condition>
            <condition object="their_cards" variable="cards"><atleast>swamped</atleast></condition>
          </any>
          <reveal pile="their_cards" />
          <set variable="match.gain">their_cards.points</set>
          <inc variable="match.yours">match.gain</inc>
          <set variable="match.winner">0</set>
          <set variable="match.step">you_moved</set>
          <play sound="cheer" />
          <push state="scored" />
        </condition>
        <condition name="they take the round">
          <any>
            <condition object="their_cards" variable="cards"><equal>0</equal></condition>
            <condition object="your_cards" variable="cards"><atleast>swamped</atleast></condition>
          </any>
          <set variable="match.gain">your_cards.points</set>
          <inc variable="match.theirs">match.gain</inc>
          <set variable="match.winner">1</set>
          <set variable="match.step">they_moved</set>
          <play sound="sigh" />
          <push state="scored" />
        </condition>
        <condition object="stock" variable="cards">
          <equal>0</equal>
          <trigger object="rival" action="refill" />
        </condition>
        <condition name="you must call">
          <all>
            <condition object="match" variable="step"><equal>you_moved</equal></condition>
            <condition object="discard" variable="calling"><equal>1</equal></condition>
          </all>
          <become object="you" sprite="calling" />
          <set variable="match.prompt">1</set>
        </condition>
        <condition name="they must call" object="discard" variable="calling">
          <equal>1</equal>
          <become object="rival" sprite="calling" />
          <set variable="match.step">their_turn</set>
        </condition>
        <condition name="their turn begins" object="match" variable="step">
          <equal>you_moved</equal>
          <become object="rival" sprite="playing" />
          <set variable="match.step">their_turn</set>
          <set variable="match.prompt">2</set>
        </condition>
        <condition name="your turn begins" object="match" variable="step">
          <equal>they_moved</equal>
          <become object="you" sprite="playing" />
          <set variable="match.step">your_turn</set>
          <set variable="match.prompt">0</set>
        </condition>
      </conditions>
      <computer>
        <condition object="match" variable="step">
          <equal>their_turn</equal>
          <think object="rival" button="f15" />
        </condition>
      </computer>
    </state>

    <state name="scored">
      <objects>
        <object name="plaque" />
        <object name="headline" from="line">
          <sprite>
            <text style="heading">
              <choose><by>match.winner</by>
                <word>Your round</word>
                <word>Your rival's round</word>
              </choose>
            </text>
          </sprite>
          <position><y>128</y></position>
        </object>
        <object name="detail" from="line">
          <sprite>
            <text style="label">
              <number>match.gain</number><content>for the cards left over</content>
            </text>
          </sprite>
          <position><y>156</y></position>
        </object>
        <object name="prompt" from="line">
          <sprite><text style="hint"><content>Space to deal again</content></text></sprite>
          <position><y>178</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="space mouse.left"><redeal /><play sound="riffle" /><pop /></input></inputs>
      <conditions>
        <condition object="match" variable="yours"><atleast>goal</atleast><pop state="won" /></condition>
        <condition object="match" variable="theirs"><atleast>goal</atleast><pop state="lost" /></condition>
      </conditions>
    </state>

    <state name="paused">
      <objects>
        <object name="plaque" />
        <object name="headline" from="line">
          <sprite><text style="heading"><content>Paused</content></text></sprite>
          <position><y>128</y></position>
        </object>
        <object name="detail" from="line">
          <sprite>
            <text style="label">
              <content>You</content><number>match.yours</number><content>- Rival</content><number>match.theirs</number>
            </text>
          </sprite>
          <position><y>156</y></position>
        </object>
        <object name="prompt" from="line">
          <sprite><text style="hint"><content>P plays on. Q gives up.</content></text></sprite>
          <position><y>178</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs>
        <input button="p escape"><pop /></input>
        <input button="q"><reset /></input>
      </inputs>
    </state>

    <state name="won">
      <objects>
        <object name="plaque" />
        <object name="headline" from="line">
          <sprite><text style="heading"><content>You win the match</content></text></sprite>
          <position><y>128</y></position>
        </object>
        <object name="detail" from="line">
          <sprite>
            <text style="label">
              <content>You</content><number>match.yours</number><content>- Rival</content><number>match.theirs</number>
            </text>
          </sprite>
          <position><y>156</y></position>
        </object>
        <object name="prompt" from="line">
          <sprite><text style="hint"><content>Space for another</content></text></sprite>
          <position><y>178</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="space mouse.left"><reset /></input></inputs>
    </state>

    <state name="lost">
      <objects>
        <object name="plaque" />
        <object name="headline" from="line">
          <sprite><text style="heading"><content>Your rival wins the match</content></text></sprite>
          <position><y>128</y></position>
        </object>
        <object name="detail" from="line">
          <sprite>
            <text style="label">
              <content>You</content><number>match.yours</number><content>- Rival</content><number>match.theirs</number>
            </text>
          </sprite>
          <position><y>156</y></position>
        </object>
        <object name="prompt" from="line">
          <sprite><text style="hint"><content>Space for another</content></text></sprite>
          <position><y>178</y></position>
        </object>
      </objects>
      <shows><show state="playing" /></shows>
      <inputs><input button="space mouse.left"><reset /></input></inputs>
    </state>
  </states>
</game>
