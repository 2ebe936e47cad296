<!--
  after 1: n.difference = 8, n.quotient = 4, n.product = -54, n.negated = 15, n.chain = 1
  after 1: n.sum = 16777216  # each 1 is lost by itself, so the two may not be folded into a 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="a">12</variable>
            <variable name="b">6</variable>
            <variable name="c">2</variable>
            <variable name="difference">0</variable>
            <variable name="quotient">0</variable>
            <variable name="product">0</variable>
            <variable name="negated">0</variable>
            <variable name="chain">0</variable>
            <variable name="big">16777216</variable>
            <variable name="sum">0</variable>
          </variables>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.difference">self.a - (self.b - self.c)</set>
              <set variable="self.quotient">self.a / (self.b / self.c)</set>
              <set variable="self.product">(self.a + self.b) * -(self.c + 1)</set>
              <set variable="self.negated">- -self.a - -3</set>
              <set variable="self.chain">self.a / (self.b * self.c)</set>
              <set variable="self.sum">self.big + 1 + 1</set>
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
