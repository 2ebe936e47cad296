<game>
  <window name="case"><width>200</width><height>200</height></window>
  <states>
    <state name="main">
      <objects>
        <object name="heap">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <pile />
        </object>
        <deck name="faulty" pile="heep">
                             <!-- ^ error: no object is named `heep` | did you mean `heap`? -->
          <back><pattern><row>*o</row></pattern></back>
                          <!-- ^ error: `o` means nothing here | these rows hold only `.`, `*` -->
          <color>color.red</color>
     <!-- ^ error: this `<color>` needs `char=`; a deck's plain colours go in its `<face>`, `<back>` and `<suit>`s -->
          <color char="#">color.red</color>
                  <!-- ^ error: `#` already stands for a colour of the `<face>` -->
          <color char="g">color.gold</color>
          <suit name="a"><color char="x">color.red</color><row>*x</row></suit>
     <!-- ^ error: this `<suit>` needs a `<color>` with no `char=` -->
          <suit name="b"><color>color.red</color><row>*g</row></suit>
                                                  <!-- ^ error: `g` has no colour | add `<color char="g">`, or write `.` to leave what is beneath -->
          <suit name="c"><color>color.red</color><row>**</row><row>*</row></suit>
                                                              <!-- ^ error: this row is 1 wide, but the first is 2 -->
          <rank />
     <!-- ^ error: this `<rank>` needs a name -->
          <rank>ten</rank>
           <!-- ^ error: the built-in font cannot draw `ten` | use only `0` to `9` and `A` to `Z`, or give the rank an `<index>` -->
          <rank name="2"><pips><row>*^</row></pips></rank>
                                <!-- ^ error: `^` means nothing here | these rows hold only `.`, `*`, `v`, `@` -->
          <rank name="3"><picture><row>gq</row></picture></rank>
                                   <!-- ^ error: `q` has no colour | add `<color char="q">`, or write `.` to leave what is beneath -->
          <rank name="4"><index><row /></index></rank>
                           <!-- ^ error: a row cannot be empty -->
        </deck>
        <deck name="narrow" pile="heap">
          <face><width>9</width></face>
     <!-- ^ error: a face of 9 by 93 is too small for the `1` of `a`: its corners need 10 by 11 -->
          <suit name="a"><color>color.red</color><row>*</row></suit>
          <rank>1</rank>
        </deck>
        <deck name="crowded" pile="narrow">
                              <!-- ^ error: `narrow` is not a pile | an object needs a `<pile>` to hold cards -->
          <face><width>12</width></face>
     <!-- ^ error: a face of 12 by 93 is too small for the `1` of `a`: its pips need 13 by 9 -->
          <suit name="a"><color>color.red</color><row>*</row></suit>
          <rank name="1"><pips><row>*</row></pips></rank>
        </deck>
        <deck name="huge" pile="heap">
          <face><scale>100</scale></face>
     <!-- ^ error: these cards are larger than the limit of 4096 pixels each way -->
          <suit name="a"><color>color.red</color><row>*</row></suit>
          <rank>1</rank>
        </deck>
        <deck name="many" pile="heap">
   <!-- ^ error: with this the game has more than the limit of 10000 cards -->
          <suit name="a"><color>color.red</color><row>*</row></suit>
          <rank>1</rank><rank>2</rank>
          <copies>9999</copies>
        </deck>
        <deck name="suitless" pile="heap">
   <!-- ^ error: `<deck>` needs `<suit>` -->
          <rank name="1"><pips><row>*</row></pips><picture><row>*</row></picture></rank>
                                             <!-- ^ error: `<rank>` cannot have both `<pips>` and `<picture>` -->
          <rank name="2">2</rank>
                    <!-- ^ error: `<rank>` with `name=` holds no text -->
          <copies>0</copies>
             <!-- ^ error: `<copies>` must be a plain whole number from 1 to 9999, not `0` -->
        </deck>
      </objects>
    </state>
  </states>
</game>
