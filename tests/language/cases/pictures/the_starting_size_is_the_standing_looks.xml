<!--
  after 1: hero.look = idle, hero.x = 95, mark.x = 10
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="hero">
          <sprite name="run"><rectangle><width>30</width><height>10</height></rectangle></sprite>
          <sprite name="idle"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x><centered /></x><y>0</y></position>
          <poses><standing sprite="idle" /><walking sprite="run" /></poses>
        </object>
        <object name="mark">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>hero.width</x><y>50</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
