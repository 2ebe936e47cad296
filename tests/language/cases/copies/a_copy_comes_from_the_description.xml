<!--
  tap r
  after 1: rocks.3.1 = present  # 0.8147 picks the last of three
  tap s
  after 2: seed.1.position = 11 10, seed.1.own = 3, seed.worth = 50  # in a copy, the original's name means the copy
  seed 5489
  tap g
  tap g
  # members take turns
  after 1: rocks.1.1.x = 0, rocks.2.1.x = 10, rocks.3.1.x = 20, rocks.1.2.x = 0, rocks.2.2 = absent
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="seed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>10</y></position>
          <velocity><x>1</x></velocity>
          <active>false</active>
          <variables><variable name="worth">3</variable><variable name="own">0</variable></variables>
          <timers>
            <timer><after>0</after><inc variable="self.own">seed.worth</inc><set variable="self.worth">9</set></timer>
          </timers>
        </object>
        <group name="rocks">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>100</y></position>
          <member><position><x>0</x></position></member>
          <member><position><x>10</x></position></member>
          <member><position><x>20</x></position></member>
        </group>
      </objects>
      <inputs>
        <input button="s">
          <set variable="seed.worth">50</set>
          <set variable="seed.x">90</set>
          <spawn object="seed" />
        </input>
        <input button="g"><spawn object="rocks" /><spawn object="rocks" /></input>
        <input button="r"><spawn object="rocks"><random /></spawn></input>
      </inputs>
    </state>
  </states>
</game>
