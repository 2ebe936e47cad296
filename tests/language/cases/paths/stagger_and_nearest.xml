<!--
  tap a
  after 2: bees.1.y = 10, bees.2.y = 0, wasps.3.y = 110, wasps.2.y = 105, wasps.1.y = 100, guest.position = 150 10
  after 4: bees.2.y = 10, bees.3.y = 5, guest.y = 10  # they wait 1.5 and 3 frames, rounded; `stop` ends a path
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths>
    <path name="dive"><speed>5</speed><step><x>0</x><y>50</y></step></path>
    <path name="entry"><speed>5</speed><start><x>150</x><y>0</y></start><step><x>0</x><y>50</y></step></path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <group name="bees">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>0</y></position>
          <member><position><x>0</x></position></member>
          <member><position><x>10</x></position></member>
          <member><position><x>20</x></position></member>
        </group>
        <group name="wasps">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>100</y></position>
          <member><position><x>0</x></position></member>
          <member><position><x>50</x></position></member>
          <member><position><x>90</x></position></member>
        </group>
        <object name="queen">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <timers>
            <timer>
              <after>0</after>
              <follow path="dive" object="wasps"><stagger>0.1</stagger><nearest>2</nearest></follow>
            </timer>
          </timers>
        </object>
        <object name="guest">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>180</y></position>
          <timers>
            <timer><after>0</after><follow path="entry" /></timer>
            <timer><after>0.3</after><stop /></timer>
          </timers>
        </object>
      </objects>
      <inputs><input button="a"><follow path="dive" object="bees"><stagger>0.15</stagger></follow></input></inputs>
    </state>
  </states>
</game>
