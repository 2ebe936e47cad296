<!--
  after 1: gem.position = 14 3  # picked up half way through the frame, 10 ahead
  after 2: gem.position = 18 3, gem.velocity = 0 0
  tap p
  tap p
  after 3: gem.x = 22
  tap d
  after 8: hero.x = 32, gem.x = 22  # it walks through what it dropped
  after 9: hero.x = 36
  tap b
  after 11: hero.x = 28, gem.x = 18  # once parted it picks it up again, 10 behind
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>4</x></velocity>
          <collisions><collision class="gem"><carry /></collision></collisions>
          <actions><action name="d"><drop /></action><action name="b"><reverse /></action></actions>
        </object>
        <object name="gem" class="gem">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>12</x><y>3</y></position>
          <collisions />
        </object>
      </objects>
      <inputs>
        <input button="p"><push state="pause" /></input>
        <input button="d"><trigger object="hero" action="d" /></input>
        <input button="b"><trigger object="hero" action="b" /></input>
      </inputs>
    </state>
    <state name="pause"><inputs><input button="p"><pop /></input></inputs></state>
  </states>
</game>
