<!--
  after 1: log.order = 12345  # a list goes on after `die`, but the object's other timers are skipped
  after 2: state = other, log.order = 12345  # a change of state ends the list and the other stage timers
  after 2: unshown.ticks = 0  # the game's own objects are in play only where shown
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="log"><variables><variable name="order">0</variable></variables></object>
    <object name="unshown">
      <variables><variable name="ticks">0</variable></variables>
      <timers><timer><every>0.1</every><inc variable="self.ticks" /></timer></timers>
    </object>
  </objects>
  <states>
    <state name="main">
      <scenes>
        <scene name="room">
          <objects>
            <object name="first">
              <timers><timer><after>0</after><set variable="log.order">log.order * 10 + 1</set></timer></timers>
            </object>
          </objects>
          <timers>
            <timer><after>0</after><set variable="log.order">log.order * 10 + 5</set></timer>
            <timer><after>0.2</after><set variable="log.order">-2</set></timer>
          </timers>
        </scene>
      </scenes>
      <objects>
        <object name="second">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <timers>
            <timer><after>0</after><set variable="log.order">log.order * 10 + 2</set></timer>
            <timer><after>0</after><die /><set variable="log.order">log.order * 10 + 3</set></timer>
            <timer><after>0</after><set variable="log.order">-1</set></timer>
          </timers>
        </object>
      </objects>
      <timers>
        <timer><after>0</after><set variable="log.order">log.order * 10 + 4</set></timer>
        <timer><after>0.2</after><push state="other" /><set variable="log.order">-3</set></timer>
        <timer><after>0.2</after><set variable="log.order">-4</set></timer>
      </timers>
    </state>
    <state name="other" />
  </states>
</game>
