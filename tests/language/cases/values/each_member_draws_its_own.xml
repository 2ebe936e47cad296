<!--
  after 0: stars.1.x ~ 81.472, stars.2.x ~ 13.548, grid.1.1.position ~ 0 90.579, grid.2.1.position ~ 10 83.501
  tap v
  after 1: grid.1.1.position ~ 0 12.699, grid.2.1.position ~ 10 96.887  # drawn again as each starts afresh
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="stars">
          <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
          <position><x><random><min>0</min><max>100</max></random></x><y>0</y></position>
          <member />
          <member />
        </group>
        <group name="grid">
          <columns>2</columns>
          <rows>1</rows>
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y><random><min>0</min><max>100</max></random></y></position>
          <active>false</active>
        </group>
      </objects>
      <inputs><input button="v"><reveal object="grid">2</reveal></input></inputs>
    </state>
  </states>
</game>
