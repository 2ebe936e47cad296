<!--
  after 1: g.n = 0
  tap c
  after 2: g.n = 3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="g"><variables><variable name="n">0</variable></variables></object>
        <map name="b">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <columns>3</columns>
          <rows>1</rows>
          <cells />
          <group name="x" class="x">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <map name="top">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>c..</row>
          <object name="cur" char="c">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <marks><put object="dot" class="x" /></marks>
          </object>
          <group name="dot" class="dot">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
      </objects>
      <inputs><input button="c"><count class="dot" into="g.n" /></input></inputs>
    </state>
  </states>
</game>
