<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite name="x"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
     <!-- ^ error: this `<sprite>` needs a `name`, since its object has several looks -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite name="x"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <sprite name="x"><rectangle><width>2</width><height>2</height></rectangle></sprite>
                   <!-- ^ error: two sprites are named `x` -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="c">
          <sprite name="x"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <sprite name="y"><text><number>c.k</number><size>8</size><font>assets/pressstart2p.ttf</font></text></sprite>
                            <!-- ^ error: a text with a `<number>` cannot be one of several looks -->
          <position><x>0</x><y>0</y></position>
          <variables><variable name="k">0</variable></variables>
        </object>
        <object name="d">
          <sprite name="calm"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <sprite name="cross"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <poses><standing sprite="clam" /></poses>
                              <!-- ^ error: `main.d` has no look named `clam` | did you mean `calm`? -->
          <collisions>
            <collision sprite="crass" />
                          <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
            <collision edge="left" sprite="crass" />
                                      <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
          </collisions>
          <timers>
            <timer sprite="crass"><after>1</after></timer>
                      <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
            <timer><after>0</after><become sprite="crass" /></timer>
                                              <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
            <timer><after>0</after><become sprite="calm" from="crass" /></timer>
                                                          <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
          </timers>
          <actions><action name="a" /></actions>
        </object>
        <object name="e">
          <sprite name="x"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="y"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="walk"><bitmap><row>*</row></bitmap></sprite>
     <!-- ^ error: two looks are named `walk` -->
          <animation name="walk"><interval>1</interval><frame sprite="x" /><frame sprite="y" /></animation>
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <become sprite="crass" object="d" />
                     <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
          <trigger object="d" action="a" from="crass" />
                                          <!-- ^ error: `main.d` has no look named `crass` | did you mean `cross`? -->
        </input>
      </inputs>
    </state>
  </states>
</game>
