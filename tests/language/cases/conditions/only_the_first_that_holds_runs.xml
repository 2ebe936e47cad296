<!--
  after 1: n.second = 1, n.scene = 0
  after 5: n.first = 1, n.second = 2, n.scene = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="step">0</variable>
            <variable name="first">0</variable>
            <variable name="second">0</variable>
            <variable name="scene">0</variable>
          </variables>
          <timers><timer><every>0.1</every><inc variable="self.step" /></timer></timers>
        </object>
      </objects>
      <scenes>
        <scene name="room">
          <conditions>
            <condition object="n" variable="step"><atleast>0</atleast><inc variable="n.scene" /></condition>
          </conditions>
        </scene>
      </scenes>
      <conditions>
        <condition object="n" variable="step"><equal>2</equal><inc variable="n.first" /></condition>
        <condition object="n" variable="step"><atmost>3</atmost><inc variable="n.second" /></condition>
      </conditions>
    </state>
  </states>
</game>
