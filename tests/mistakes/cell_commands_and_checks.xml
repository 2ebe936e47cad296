<game>
  <window name="case"><width>200</width><height>200</height></window>
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
          <row>w</row>
          <group name="walls" char="w"><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite></group>
        </map>
        <map name="lawn">
          <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
          <row>g</row>
          <group name="grass" char="g"><sprite><rectangle><width>10</width><height>10</height></rectangle></sprite></group>
          <checks><full><clear /></full></checks>
     <!-- ^ error: `lawn` has no `<cells />`, so it cannot have `<checks>` -->
        </map>
        <map name="tray"><tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
          <columns>2</columns><rows>2</rows><cells />
        </map>
        <map name="pit">
          <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
          <columns>2</columns><rows>2</rows><cells />
          <object name="stone">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <variables><variable name="tint">0</variable></variables>
            <actions>
              <action name="a">
                <spawn object="stone" into="yard" />
                                       <!-- ^ error: the map `yard` has no `<cells />` -->
                <send object="stone" from="pitt" into="tray" />
                                      <!-- ^ error: no map is named `pitt` | did you mean `pit`? -->
                <spawn object="walls"><free /></spawn>
           <!-- ^ error: `main.yard.walls` is on no cell map, so it has no cell to go in | name a map with `into=` -->
                <set variable="self.tint">tray.x</set>
                                     <!-- ^ error: `main.tray` has no pieces, so it has no `x` -->
              </action>
            </actions>
          </object>
          <checks>
            <line><atleast>1</atleast><clear /></line>
                      <!-- ^ error: a line is made of 2 pieces or more -->
            <line><atleast>3</atleast><alike variable="tin" /><clear /></line>
                                                  <!-- ^ error: no piece has a variable `tin` | did you mean `tint`? -->
          </checks>
        </map>
      </objects>
    </state>
  </states>
</game>
