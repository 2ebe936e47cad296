<game>
  <window name="case"><width>200</width><height>200</height></window>
  <patterns name="pairs"><pattern name="pair"><same>2</same></pattern></patterns>
  <kit>
    <object name="place">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="heap">
          <suit name="stars"><color>color.red</color><row>*</row></suit>
          <rank>KING</rank>
        </deck>
        <object name="heap" from="place">
          <pile>
            <refill from="heap" />
       <!-- ^ error: this `<refill>` needs a `<deals>` beside it, since only a stock is refilled -->
            <takes><wild><rank>KONG</rank></wild></takes>
                          <!-- ^ error: no deck has a rank named `KONG` | did you mean `KING`? -->
            <score patterns="pair" />
                        <!-- ^ error: no set of patterns is named `pair` | did you mean `pairs`? -->
            <points><each suit="star">1</each></points>
                           <!-- ^ error: no deck has a suit named `star` | did you mean `stars`? -->
          </pile>
          <variables><variable name="early">heap.cards</variable></variables>
                                       <!-- ^ error: `heap.cards` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
        </object>
        <object name="odd" from="place">
          <pile faces="sideways">
                  <!-- ^ error: `faces=` of `<pile>` cannot be `sideways` | expected one of `down`, `up` -->
            <takes><up /><down /></takes>
                    <!-- ^ error: `<takes>` cannot have both `<up>` and `<down>` -->
            <score patterns="pairs"><melds /><with pile="heap" /></score>
                                        <!-- ^ error: `<score>` cannot have both `<melds>` and `<with>` -->
          </pile>
        </object>
        <object name="both" from="place"><pile /><hand /></object>
                                            <!-- ^ error: an object cannot be both a pile and a hand -->
        <object name="copied" from="place"><pile /></object>
                                      <!-- ^ error: `main.copied` is spawned, so it cannot have a `<pile>` -->
        <object name="hand" from="place">
          <hand pile="hand" />
          <actions>
            <action name="a"><hop direction="up-left" /></action>
                                        <!-- ^ error: a hand hops only `up`, `down`, `left` or `right` -->
            <action name="b"><lay pile="heaps" /></action>
                                   <!-- ^ error: no object is named `heaps` | did you mean `heap`? -->
            <action name="c"><call /></action>
                        <!-- ^ error: `<call>` needs `pile=` -->
            <action name="d"><collect pile="heap" /></action>
                        <!-- ^ error: `<collect>` needs `into=` -->
            <action name="e"><reveal pile="heap" object="heap" /></action>
                                            <!-- ^ error: `<reveal>` cannot have both `pile=` and `object=` -->
            <action name="f"><reveal pile="heap">2</reveal></action>
                                            <!-- ^ error: `<reveal pile>` turns up all the cards, and takes no number -->
            <action name="g"><inc variable="heap.cards" /></action>
                                       <!-- ^ error: `heap.cards` is a live number of a pile, and cannot be changed -->
            <action name="h"><spawn object="copied" /></action>
          </actions>
        </object>
      </objects>
    </state>
  </states>
</game>
