<!--
  tap d
  after 1: cur.n = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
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
            <variables><variable name="n">0</variable></variables>
            <actions>
              <action name="d"><drop /><inc variable="self.n" /></action>
              <action name="p"><put class="x" /></action>
            </actions>
          </object>
        </map>
      </objects>
      <inputs>
        <input button="d"><trigger object="cur" action="d" /></input>
        <input button="p"><trigger object="cur" action="p" /></input>
      </inputs>
    </state>
  </states>
</game>
