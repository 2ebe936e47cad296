<!--
  after 1: n.sum = 4, n.less = -6, n.times = -6, n.parts = -0.125, n.rest = 3, n.least = -1, n.most = 3, n.size = 1
  after 1: n.minus = -4, n.sign = -1, n.down = -1, n.up = 2, n.near = -1, n.sine ~ 0.5, n.cosine ~ 0.5  # degrees
  after 1: n.held = 2, n.crossed = 2, n.above = 0, n.below = 1, n.atleast = 1, n.atmost = 0, n.equal = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="k">-1</variable>
            <variable name="sum">0</variable>
            <variable name="less">0</variable>
            <variable name="times">0</variable>
            <variable name="parts">0</variable>
            <variable name="rest">0</variable>
            <variable name="least">0</variable>
            <variable name="most">0</variable>
            <variable name="size">0</variable>
            <variable name="minus">0</variable>
            <variable name="sign">0</variable>
            <variable name="down">0</variable>
            <variable name="up">0</variable>
            <variable name="near">0</variable>
            <variable name="sine">0</variable>
            <variable name="cosine">0</variable>
            <variable name="held">0</variable>
            <variable name="crossed">0</variable>
            <variable name="above">0</variable>
            <variable name="below">0</variable>
            <variable name="atleast">0</variable>
            <variable name="atmost">0</variable>
            <variable name="equal">0</variable>
          </variables>
          <timers>
            <timer>
              <after>0</after>
              <set variable="self.sum">
                <formula><add><augend>self.k</augend><addend>2</addend><addend>3</addend></add></formula>
              </set>
              <set variable="self.less">
                <formula>
                  <subtract><minuend>self.k</minuend><subtrahend>2</subtrahend><subtrahend>3</subtrahend></subtract>
                </formula>
              </set>
              <set variable="self.times">
                <formula>
                  <multiply>
                    <multiplicand>self.k</multiplicand>
                    <multiplier>2</multiplier>
                    <multiplier>3</multiplier>
                  </multiply>
                </formula>
              </set>
              <set variable="self.parts">
                <formula><divide><dividend>self.k</dividend><divisor>2</divisor><divisor>4</divisor></divide></formula>
              </set>
              <set variable="self.rest">
                <formula><remainder><dividend>self.k</dividend><divisor>4</divisor></remainder></formula>
              </set>
              <set variable="self.least">
                <formula><smallest><value>3</value><value>self.k</value><value>0</value></smallest></formula>
              </set>
              <set variable="self.most">
                <formula><largest><value>3</value><value>self.k</value><value>0</value></largest></formula>
              </set>
              <set variable="self.size"><formula><absolute><value>self.k</value></absolute></formula></set>
              <set variable="self.minus"><formula><negate><value>self.sum</value></negate></formula></set>
              <set variable="self.sign"><formula><sign><value>self.less</value></sign></formula></set>
              <set variable="self.down"><formula><floor><value>self.parts</value></floor></formula></set>
              <set variable="self.up"><formula><ceiling><value>1.2</value></ceiling></formula></set>
              <set variable="self.near">
                <formula>
                  <round><value><divide><dividend>self.k</dividend><divisor>2</divisor></divide></value></round>
                </formula>
              </set>
              <set variable="self.sine"><formula><sine><value>30</value></sine></formula></set>
              <set variable="self.cosine">
                <formula>
                  <cosine>
                    <value><multiply><multiplicand>self.k</multiplicand><multiplier>60</multiplier></multiply></value>
                  </cosine>
                </formula>
              </set>
              <set variable="self.held">
                <formula><clamp><value>self.k</value><atleast>2</atleast><atmost>5</atmost></clamp></formula>
              </set>
              <set variable="self.crossed">
                <formula><clamp><value>self.k</value><atleast>5</atleast><atmost>2</atmost></clamp></formula>
              </set>
              <set variable="self.above">
                <formula><compare><value>self.k</value><above>-1</above></compare></formula>
              </set>
              <set variable="self.below">
                <formula><compare><value>self.k</value><below>0</below></compare></formula>
              </set>
              <set variable="self.atleast">
                <formula><compare><value>self.k</value><atleast>-1</atleast></compare></formula>
              </set>
              <set variable="self.atmost">
                <formula><compare><value>self.k</value><atmost>-2</atmost></compare></formula>
              </set>
              <set variable="self.equal">
                <formula><compare><value>self.k</value><equal>-1</equal></compare></formula>
              </set>
            </timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
