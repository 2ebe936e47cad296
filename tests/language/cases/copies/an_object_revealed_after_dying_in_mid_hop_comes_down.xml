<!--
  tap h
  after 2: frog.altitude = 10
  tap d
  after 3: frog.active = 0
  tap r
  after 12: frog.altitude = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="frog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <actions>
            <action name="hop"><hop direction="right">40<seconds>0.4</seconds><arc>10</arc></hop></action>
            <action name="die"><die /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="h"><trigger object="frog" action="hop" /></input>
        <input button="d"><trigger object="frog" action="die" /></input>
        <input button="r"><reveal object="frog" /></input>
      </inputs>
    </state>
  </states>
</game>
