<!--
  after 1: n.class = 0, n.shared = 0, n.full = 1
  tap e
  after 2: n.class = 1
  tap s
  after 3: hall.bat.mood = 7, cellar.bat.mood = 7  # a command reaches every scene's
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="n">
      <variables>
        <variable name="class">0</variable>
        <variable name="shared">0</variable>
        <variable name="full">0</variable>
      </variables>
    </object>
  </objects>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <objects>
            <object name="bat" class="foe">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
              <variables><variable name="mood">1</variable></variables>
            </object>
          </objects>
        </scene>
        <scene name="cellar">
          <objects>
            <object name="bat" class="foe">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
              <variables><variable name="mood">2</variable></variables>
            </object>
          </objects>
        </scene>
      </scenes>
      <conditions>
        <condition class="foe" variable="mood"><equal>2</equal><inc variable="n.class" /></condition>
        <condition object="bat" variable="mood"><equal>2</equal><inc variable="n.shared" /></condition>
        <condition object="cellar.bat" variable="mood"><equal>2</equal><inc variable="n.full" /></condition>
      </conditions>
      <inputs>
        <input button="e"><enter scene="cellar" /></input>
        <input button="s"><set variable="bat.mood">7</set></input>
      </inputs>
    </state>
  </states>
</game>
