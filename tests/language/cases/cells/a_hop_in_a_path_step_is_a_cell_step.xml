<!--
  after 4: a.column = 2, b.position = 51 51
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths><path name="p"><speed>1</speed><step><x>0</x><y>1</y><hop direction="right">1</hop></step></path></paths>
  <states>
    <state name="main">
      <objects>
        <map name="m">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>a...</row>
          <object name="a" char="a">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <timers><timer><after>0.1</after><follow path="p" /></timer></timers>
          </object>
        </map>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <timers><timer><after>0.1</after><follow path="p" /></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
