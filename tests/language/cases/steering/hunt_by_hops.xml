<!--
  after 1: tied.position = 50 60, slant.position = 140 65  # down comes before right
  after 2: slant.position = 130 80, lost.hops = 0, stuck.hops = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="mouse">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
        </object>
        <object name="ghost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
        </object>
        <object name="tied">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <timers><timer><after>0</after><hunt object="mouse"><hop>10</hop></hunt></timer></timers>
        </object>
        <object name="slant">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>50</y></position>
          <timers>
            <timer>
              <after>0</after>
              <hunt object="mouse"><hop><x>20</x><y>30</y><seconds>0.2</seconds></hop></hunt>
            </timer>
          </timers>
        </object>
        <object name="lost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>150</y></position>
          <variables><variable name="hops">0</variable></variables>
          <timers>
            <timer><after>0</after><hunt object="ghost"><hop>10</hop></hunt><inc variable="self.hops" /></timer>
          </timers>
        </object>
        <object name="stuck">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>100</y></position>
          <variables><variable name="hops">0</variable></variables>
          <timers>
            <timer><after>0</after><hunt object="mouse"><hop>500</hop></hunt><inc variable="self.hops" /></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
