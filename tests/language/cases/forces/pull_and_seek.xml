<!--
  after 1: moon.velocity ~ 3 4  # toward the nearer sun; neither what is out of play nor the moon itself pulls
  after 1: missile.velocity ~ 1 -1.732, missile.heading ~ 30, close.velocity ~ 0 -3, still.velocity = 0 0, still.heading = 7
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="suns">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <member><position><x>30</x><y>40</y></position></member>
          <member><position><x>190</x><y>190</y></position></member>
        </group>
        <object name="ghost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
        </object>
        <object name="moon">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <pull object="suns">5</pull>
          <pull object="ghost">9</pull>
          <pull object="moon">9</pull>
        </object>
        <object name="mark">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
        </object>
        <object name="missile">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>100</y></position>
          <velocity><y>-2</y></velocity>
          <heading>0</heading>
          <seek object="mark">30</seek>
        </object>
        <object name="close">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>150</y></position>
          <velocity><x>3</x></velocity>
          <seek object="mark">120</seek>
        </object>
        <object name="still">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>100</y></position>
          <heading>7</heading>
          <seek object="mark">30</seek>
        </object>
      </objects>
    </state>
  </states>
</game>
