<!--
  after 0: known.half = 3.5, known.order = 13, known.signs = -5, known.forms = 0.75, known.folded = 0
  after 0: known.case = 48, known.dotted = 5, known.later = 2, known.window = 600
  after 0: known.big = 16777216  # a 32-bit float cannot hold 2^24 + 1
  after 1: live.least = -2.5, live.most = -2.5, live.size = 2.5, live.sign = -1, live.down = -3, live.up = -2, live.near = -3
  after 1: live.sine ~ -1, live.cosine ~ -1, live.tangent ~ 1, live.angle ~ -1.5708  # radians
  after 1: live.root = 5, live.power = 6.25, live.long = 13
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables>
    <variable name="lane">16 * 3</variable>
    <variable name="ship.speed">5</variable>
    <variable name="twice">1</variable>
    <variable name="twice">2</variable>
  </variables>
  <states>
    <state name="main">
      <objects>
        <object name="known">
          <variables>
            <variable name="half">7 / 2</variable>
            <variable name="order">2 + 3 * 4 - 10 / 5 / 2</variable>
            <variable name="signs">- -3 + 4 * -2</variable>
            <variable name="forms">.5 + 25e-2</variable>
            <variable name="case">LANE</variable>
            <variable name="dotted">ship.speed</variable>
            <variable name="later">twice</variable>
            <variable name="window">window.right + window.bottom + window.left + window.top + window.width.center + window.height.center</variable>
            <variable name="big">16777216 + 1</variable>
            <variable name="folded">round(-2.5) + max(1, 2, 3)</variable>
          </variables>
        </object>
        <object name="live">
          <variables>
            <variable name="k">-2.5</variable>
            <variable name="least">0</variable>
            <variable name="most">0</variable>
            <variable name="size">0</variable>
            <variable name="sign">0</variable>
            <variable name="down">0</variable>
            <variable name="up">0</variable>
            <variable name="near">0</variable>
            <variable name="sine">0</variable>
            <variable name="cosine">0</variable>
            <variable name="tangent">0</variable>
            <variable name="angle">0</variable>
            <variable name="root">0</variable>
            <variable name="power">0</variable>
            <variable name="long">0</variable>
          </variables>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.least">min(self.k, 1, 0)</set>
              <set variable="self.most">max(self.k, -7)</set>
              <set variable="self.size">abs(self.k)</set>
              <set variable="self.sign">sgn(self.k)</set>
              <set variable="self.down">floor(self.k)</set>
              <set variable="self.up">ceil(self.k)</set>
              <set variable="self.near">round(self.k)</set>
              <set variable="self.sine">sin(pi / self.k / 0.8)</set>
              <set variable="self.cosine">cos(pi * (self.k + 3.5))</set>
              <set variable="self.tangent">tan(pi / (self.k + 6.5))</set>
              <set variable="self.angle">atan2(self.k, 0)</set>
              <set variable="self.root">sqrt(self.k * -10)</set>
              <set variable="self.power">pow(self.k, 2)</set>
              <set variable="self.long">hypot(self.k * 2, 12)</set>
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
