<!--
  # atan2(y, -1) is pi for y = 0 and -pi for y = -0, although 0 is the default velocity and equals -0
  after 1: dart.angle ~ -3.1416
-->
<game>
  <window name="case"><width>100</width><height>100</height></window>
  <states>
    <state name="main">
      <objects>
        <object name="dart">
          <sprite><circle><radius>2</radius></circle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><y>-0</y></velocity>
          <variables><variable name="angle">0</variable></variables>
        </object>
      </objects>
      <conditions>
        <condition object="dart" variable="angle">
          <equal>0</equal><set variable="dart.angle">atan2(dart.velocity.y, -1)</set>
        </condition>
      </conditions>
    </state>
  </states>
</game>
