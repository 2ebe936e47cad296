<!--
  after 1: crate.velocity = 3.5 0, keg.velocity = 3.5 0  # each frame rubs off 1 × 0.5
  after 4: crate.vx = 2, crate.x = 31
  after 5: crate.vx = 0, crate.x = 31, keg.x = 111  # 1.5 is below the settling speed of 2
  tap s
  after 9: crate.met = 5, keg.x = 115.5  # at rest it starts no touches; the keg wakes for 2.5 and 2
  tap k
  after 11: crate.y = 91.5  # it wakes when its support goes
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="crate">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>90</y></position>
          <velocity><x>4</x></velocity>
          <acceleration><y>0.5</y></acceleration>
          <friction>1</friction>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="floor"><bounce /><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="keg">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>90</y></position>
          <velocity><x>4</x></velocity>
          <acceleration><y>0.5</y></acceleration>
          <friction>1</friction>
          <mass>1</mass>
          <collisions><collision class="floor"><knock /></collision></collisions>
        </object>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
      </objects>
      <inputs>
        <input button="k"><despawn object="floor" /></input>
        <input button="s"><set variable="keg.velocity.x">3</set></input>
      </inputs>
    </state>
  </states>
</game>
