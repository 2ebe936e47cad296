<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <keeps><keep object="snu" /></keeps>
                  <!-- ^ error: no object is named `snu` | did you mean `sun`? -->
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>1</width><height>1</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>#</row>
          <group name="walls" class="wall" char="#">
            <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
          </group>
        </map>
        <object name="sun">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <pull object="snu">1</pull>
                   <!-- ^ error: no object is named `snu` | did you mean `sun`? -->
          <seek object="snu">1</seek>
                   <!-- ^ error: no object is named `snu` | did you mean `sun`? -->
          <shadow object="snu" />
                     <!-- ^ error: no object is named `snu` | did you mean `sun`? -->
          <maze map="yrad" />
                <!-- ^ error: no map is named `yrad` | did you mean `yard`? -->
          <collisions><collision object="snu" /></collisions>
                                    <!-- ^ error: no object is named `snu` | did you mean `sun`? -->
        </object>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <maze map="yard">
            <wall class="wall" sprite="tame" />
                                  <!-- ^ error: `main.b` has no look named `tame` -->
            <slow class="wall">0</slow>
                          <!-- ^ error: `<slow>` must be above 0, but it is 0 -->
          </maze>
        </object>
      </objects>
      <shows>
        <show object="snu" />
                 <!-- ^ error: no object is named `snu` | did you mean `sun`? -->
        <show state="mian" />
                <!-- ^ error: no state is named `mian` | did you mean `main`? -->
      </shows>
    </state>
  </states>
</game>
