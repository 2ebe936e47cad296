<!--
  after 1: gem.x = 7
  tap c
  after 2: gem.x = 9, gem.in_play = true
  tap d
  tap h
  after 3: gem.x = 9, gem.in_play = false  # it belongs to the cellar now
  tap r
  after 4: gem.in_play = true
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <objects>
            <object name="gem" class="gem">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>5</x><y>0</y></position>
              <collisions />
            </object>
          </objects>
        </scene>
        <scene name="cellar" />
      </scenes>
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>2</x></velocity>
          <collisions><collision class="gem"><carry /></collision></collisions>
          <actions><action name="d"><drop /></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="c"><enter scene="cellar" /></input>
        <input button="h"><enter scene="hall" /></input>
        <input button="r"><reset object="gem" /></input>
        <input button="d"><trigger object="hero" action="d" /></input>
      </inputs>
    </state>
  </states>
</game>
