<!--
  after 20: load.position = 55 50  # it died on the spike, and was revealed at its start
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="cart">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <velocity><x>2</x></velocity>
          <collisions><collision object="load"><carry /></collision></collisions>
        </object>
        <object name="load">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>55</x><y>50</y></position>
          <collisions><collision object="spike"><die /></collision></collisions>
        </object>
        <object name="spike">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>90</x><y>50</y></position>
          <collisions />
        </object>
      </objects>
      <conditions><condition object="load"><remaining>0</remaining><reveal object="load" /></condition></conditions>
    </state>
  </states>
</game>
