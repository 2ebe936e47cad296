<!--
  after 100: tap.landed = 86  # a fall of 96 takes 14 frames
  steady 500
  after 600: tap.landed = 586
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds><sound name="pop"><note pitch="A4">0.1</note></sound></sounds>
  <kit>
    <object name="drop">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <acceleration><y>1</y></acceleration>
      <most>30</most>
      <collisions>
        <collision class="floor"><inc variable="tap.landed" /><play sound="pop" /><despawn /></collision>
      </collisions>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="tap">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="landed">0</variable></variables>
          <timers>
            <timer>
              <every>0.1</every>
              <spawn object="drop">
                <position><x><random><min>0</min><max>190</max></random></x><y>0</y></position>
              </spawn>
            </timer>
          </timers>
        </object>
        <object name="floor" class="floor">
          <sprite><rectangle><width>200</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
