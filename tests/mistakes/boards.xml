<game>
  <window name="case"><width>200</width><height>200</height></window>
  <states>
    <state name="main">
      <objects>
        <map name="board">
          <tile><width>9</width><height>9</height></tile><position><x>0</x><y>0</y></position><cells />
          <row>fc</row>
          <object name="fox" class="fox" char="f">
            <sprite name="pup"><circle><radius>4</radius></circle></sprite>
            <moves><step><x>0</x><y>0</y></step></moves>
              <!-- ^ error: this `<step>` goes nowhere: its `<x>` and `<y>` are both 0 -->
            <moves><step><x>1000</x><y>1</y></step></moves>
       <!-- ^ error: this is a second `<moves>` with no `sprite=` -->
                       <!-- ^ error: `<x>` must be a plain whole number from -999 to 999, not `1000` -->
            <moves sprite="pub" />
                      <!-- ^ error: `main.fox` has no look named `pub` | did you mean `pup`? -->
            <moves sprite="pup"><promote sprite="elder"><row>1</row></promote></moves>
                                            <!-- ^ error: `main.fox` has no look named `elder` | expected one of `pup` -->
          </object>
          <object name="cursor" char="c">
            <sprite name="pup"><circle><radius>4</radius></circle></sprite>
            <marks sprite="pug"><held object="fax" /></marks>
                      <!-- ^ error: `main.cursor` has no look named `pug` | did you mean `pup`? -->
                                         <!-- ^ error: no object is named `fax` | did you mean `fox`? -->
            <marks><last object="loose" variable="fox.hints" /></marks>
              <!-- ^ error: `<last>` needs `main.loose` to be on a map with `<cells />` -->
                                             <!-- ^ error: `main.fox` has no variable `hints` -->
            <actions>
              <action name="a"><hop direction="up-left"><onto class="fox" /></hop></action>
                                          <!-- ^ error: a `<hop>` with `<onto>` goes up, down, left or right, not on a slant -->
              <action name="b"><put class="fox"><close class="fox" object="nest" /></put></action>
                                                                      <!-- ^ error: no object is named `nest` | expected one of `board`, `cursor`, `fox`, `loose`, `plain`, `stone` -->
            </actions>
          </object>
        </map>
        <object name="loose">
          <sprite name="pup"><circle><radius>4</radius></circle></sprite><position><x>0</x><y>0</y></position>
          <moves />
     <!-- ^ error: `<moves>` needs `main.loose` to be on a map with `<cells />` -->
          <actions><action name="a"><place /></action></actions>
                               <!-- ^ error: `<place>` needs `main.loose` to be on a map with `<cells />` -->
        </object>
        <map name="plain">
   <!-- ^ error: this board has more than the limit of 4096 cells -->
          <tile><width>9</width><height>9</height></tile><position><x>0</x><y>0</y></position><cells />
          <columns>65</columns><rows>64</rows>
          <object name="stone"><sprite name="pup"><circle><radius>4</radius></circle></sprite><moves /></object>
        </map>
      </objects>
      <computer>
        <condition object="fox" variable="moves"><above>0</above>
          <think class="fox" object="cursor" button="f31"><depth>10</depth><worth sprite="pop">2</worth></think>
                                                <!-- ^ error: no key is named `f31` | did you mean `f1`? -->
                                                            <!-- ^ error: a `<depth>` is from 1 to 9 -->
                                                                                     <!-- ^ error: no object has a look named `pop` | did you mean `pup`? -->
        </condition>
      </computer>
    </state>
  </states>
</game>
