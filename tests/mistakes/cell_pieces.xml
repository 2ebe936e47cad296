<game>
  <window name="case"><width>200</width><height>200</height></window>
  <states>
    <state name="main">
      <objects>
        <map name="pit">
          <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
          <cells />
          <row>r__</row>
          <group name="stone" char="s"><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite></group>
          <object name="painted">
            <shape><row>ss</row></shape>
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
       <!-- ^ error: `main.painted` is a shape, so it cannot have `<sprite>` | its cells show their own pictures -->
          </object>
          <object name="ragged"><shape><row>ss</row><row>s</row></shape></object>
                                                    <!-- ^ error: this row has a width of 1, but the first has 2 | spaces at the ends of a row are dropped; write a blank tile there with an unused character -->
          <object name="hollow"><shape><row>s</row><row /></shape></object>
                                              <!-- ^ error: a shape's `<row>` cannot be empty -->
          <object name="nested" char="n"><shape><row>sn</row></shape></object>
                                                <!-- ^ error: `n` stands for a shape, which cannot be a cell -->
          <object name="unseen" />
     <!-- ^ error: `unseen` needs a `<sprite>` -->
          <group name="shown" char="r">
                               <!-- ^ error: `shown` has inner groups, so they pick the characters and it cannot -->
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <group name="inner" />
          </group>
          <object name="lost">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <chain object="stones" />
                      <!-- ^ error: no object is named `stones` | did you mean `stone`? -->
            <actions><action name="a"><set variable="self.row">1</set></action></actions>
                                                <!-- ^ error: `self.row` is a live number of a piece, and cannot be changed -->
          </object>
        </map>
        <object name="free">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <chain object="stone" />
     <!-- ^ error: `<chain>` needs `main.free` to be on a map with `<cells />` -->
        </object>
        <map name="huge"><tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
   <!-- ^ error: `huge` has more than the limit of 1000000 cells -->
          <columns>9999</columns><rows>9999</rows><cells />
        </map>
      </objects>
    </state>
  </states>
</game>
