<!--
  # The third state has taken the piece, and the first two get templates of it. Nothing follows the other path.
  after 2: one.egg.1.position = 5 10, one.egg.2 = absent, two.egg.1 = absent
  tap a
  after 4: two.farm.egg.1.position = 5 20, one.egg.2 = absent, three.egg.1 = absent
  tap a
  after 6: three.egg.1.position = 5 30, three.egg.2 = absent, two.egg.2 = absent, three.hen.laid = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="egg"><sprite><rectangle><width>2</width><height>2</height></rectangle></sprite></object>
    <object name="feather" from="egg" />
    <object name="hen" from="egg">
      <position><x>0</x></position>
      <variables><variable name="laid">0</variable></variables>
      <timers><timer><after>0</after><follow path="lay" /></timer></timers>
    </object>
  </kit>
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
    </path>
    <path name="moult"><speed>5</speed><step><x>5</x><y>0</y><fire object="feather" /></step></path>
  </paths>
  <states>
    <state name="one">
      <objects><object name="hen"><position><y>10</y></position></object></objects>
      <inputs><input button="a"><push state="two" /></input></inputs>
    </state>
    <state name="two">
      <scenes>
        <scene name="farm"><objects><object name="hen"><position><y>20</y></position></object></objects></scene>
      </scenes>
      <inputs><input button="a"><push state="three" /></input></inputs>
    </state>
    <state name="three">
      <objects>
        <object name="hen"><position><y>30</y></position></object>
        <object name="egg"><position><x>100</x><y>100</y></position></object>
      </objects>
    </state>
  </states>
</game>
