<!--
  after 2: bee.y = 200
  after 3: bee.y = 0  # back by 210, and on by 10
  after 7: bee.y = 20, bee.vy = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths><path name="dive"><speed>10</speed><step><x>0</x><y>50</y></step></path></paths>
  <states>
    <state name="main">
      <objects>
        <object name="bee">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>180</y></position>
          <timers><timer><after>0</after><follow path="dive" /></timer></timers>
          <collisions><collision edge="bottom"><wrap /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
