<!--
  after 1: drop.y ~ 60.5 within 0.01  # it falls into the cup, until it covers the centre of a pixel
  after 1: seed.y ~ 50.5 within 0.01, crumb.y ~ 62.5 within 0.01
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="cup" class="cup">
          <sprite><bitmap><row>*...*</row><row>*...*</row><row>*****</row><scale>10</scale></bitmap></sprite>
          <position><x>0</x><y>50</y></position>
          <collisions><type>pixel</type></collisions>
        </object>
        <object name="drop">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>20</x><y>0</y></position>
          <velocity><y>100</y></velocity>
          <collisions><collision class="cup"><stick /></collision></collisions>
        </object>
        <object name="hedge" class="cup">
          <sprite><bitmap><row>**</row><row>oo</row><scale>10</scale><color char="o">color.red</color></bitmap></sprite>
          <position><x>100</x><y>50</y></position>
          <collisions><type>pixel</type><solid char="o" /></collisions>
        </object>
        <object name="seed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>105</x><y>0</y></position>
          <velocity><y>100</y></velocity>
          <collisions><collision class="cup"><stick /></collision></collisions>
        </object>
        <object name="mirrored" class="cup">
          <sprite><bitmap><row>*.</row><row>**</row><scale>20</scale></bitmap></sprite>
          <position><x>150</x><y>52</y></position>
          <facing>left</facing>
          <mirror>left</mirror>
          <collisions><type>pixel</type></collisions>
        </object>
        <object name="crumb">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>152</x><y>0</y></position>
          <velocity><y>100</y></velocity>
          <collisions><collision class="cup"><stick /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
