<!--
  after 20: early.look = b, late.look = b
  after 99: early.rings = 0, late.rings = 0
  after 100: early.rings = 1, late.rings = 1  # each counted frame 20 once, before the change or after it
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="early">
          <sprite name="a"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="b"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="rings">0</variable></variables>
          <timers><timer><after>10</after><inc variable="self.rings" /></timer></timers>
        </object>
        <object name="dresser">
          <timers>
            <timer><after>2</after><become object="early" sprite="b" /><become object="late" sprite="b" /></timer>
          </timers>
        </object>
        <object name="late">
          <sprite name="a"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="b"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="rings">0</variable></variables>
          <timers><timer><after>10</after><inc variable="self.rings" /></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
