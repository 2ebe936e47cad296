<!--
  tap s
  after 1: drip.1.position = 1 1, drip.1.age = 1  # a key's copy moves in the same frame
  after 2: drip.2.position = 53 50, drip.2.age = 0, pixel 53 50 = #ffffff  # a timer's first moves in the next
  tap s
  after 3: drip.2.position = 55 52, drip.3 = absent, tap.made = 2  # refused
  tap d
  after 4: drip.1 = absent, drip.2 = present
  tap s
  after 5: drip.1.age = 1  # the lowest free number
  tap r
  after 6: drip.1 = absent, drip.2 = absent
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="drip">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <velocity><x>1</x><y>1</y></velocity>
      <most>2</most>
      <variables><variable name="age">0</variable></variables>
      <timers><timer><every>0.1</every><inc variable="self.age" /></timer></timers>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="tap">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <variables><variable name="made">0</variable></variables>
          <timers>
            <timer>
              <after>0.2</after>
              <spawn object="drip">
                <position><x><centered>self.x + 5</centered></x><y>self.y</y></position>
                <velocity><y>2</y></velocity>
                <acceleration><x>1</x></acceleration>
              </spawn>
              <inc variable="self.made" />
            </timer>
          </timers>
        </object>
      </objects>
      <inputs>
        <input button="s"><spawn object="drip" /><inc variable="tap.made" /></input>
        <input button="d"><despawn object="drip.1" /></input>
        <input button="r"><reset object="drip" /></input>
      </inputs>
    </state>
  </states>
</game>
