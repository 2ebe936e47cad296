<!--
  after 2: egg.1.position = 5 10, egg.2.position = 5 20, hens.2.laid = 1
  after 4: hens.1.x = 10, hens.1.active = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit><object name="egg"><sprite><rectangle><width>2</width><height>2</height></rectangle></sprite></object></kit>
  <paths>
    <path name="lay">
      <speed>5</speed>
      <step><x>5</x><y>0</y></step>
      <step>
        <x>5</x>
        <y>0</y>
        <spawn object="egg"><position><x>self.x</x><y>self.y</y></position></spawn>
        <inc variable="self.laid" />
      </step>
      <step><x>5</x><y>0</y><die /></step>
    </path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <group name="hens">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><x>0</x></position>
          <variables><variable name="laid">0</variable></variables>
          <timers><timer><after>0</after><follow path="lay" /></timer></timers>
          <member><position><y>10</y></position></member>
          <member><position><y>20</y></position></member>
        </group>
      </objects>
    </state>
  </states>
</game>
