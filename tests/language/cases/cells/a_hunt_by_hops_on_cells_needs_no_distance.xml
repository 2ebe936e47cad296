<!--
  after 1: cat.column = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="m">
          <tile><width>10</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <cells />
          <row>a...b</row>
          <object name="cat" char="a">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
            <timers><timer><every>0.1</every><hunt object="mouse"><hop /></hunt></timer></timers>
          </object>
          <object name="mouse" char="b">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
        </map>
      </objects>
    </state>
  </states>
</game>
