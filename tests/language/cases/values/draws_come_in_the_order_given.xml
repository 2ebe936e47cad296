<!--
  # From 5489 the draws are 0.81472, 0.13548, 0.90579, 0.83501, 0.12699, 0.96887, 0.91338, 0.22103.
  # variables by name, position, velocity
  after 0: a.b ~ 81.472, a.z ~ 1.355, a.position ~ 90.579 81.472, a.vx ~ 0.835
  tap r
  after 1: a.b ~ 12.699, a.z ~ 9.689, a.vx ~ 0.221, a.position ~ 91.559 12.699  # 91.338, and one frame's move
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x><random><min>100</min><max>0</max></random></x><y>self.b</y></position>
          <velocity><x><random min="0" max="1" /></x></velocity>
          <variables>
            <variable name="z"><random><min>0</min><max>10</max></random></variable>
            <variable name="b"><random><min>0</min><max>100</max></random></variable>
          </variables>
        </object>
      </objects>
      <inputs><input button="r"><reset object="a" /></input></inputs>
    </state>
  </states>
</game>
