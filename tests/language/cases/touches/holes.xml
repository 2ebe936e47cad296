<!--
  # round pixel 65, 50
  after 1: pixel 65 56 = #000000, pixel 65 57 = #ffffff, pixel 59 50 = #000000, pixel 58 50 = #ffffff
  after 1: pixel 165 53 = #000000, pixel 165 57 = #ffffff, shield.width = 30  # a rough hole reaches from 3 to 6
  after 3: second.active = 1
  after 4: second.y ~ 56.5 within 0.6, pixel 65 63 = #000000  # it flies into the hole and digs on
  tap r
  after 5: pixel 65 56 = #ffffff
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="shield">
          <sprite><bitmap><row>***</row><row>***</row><row>***</row><scale>10</scale></bitmap></sprite>
          <position><x>50</x><y>50</y></position>
          <collisions><type>pixel</type><collision class="shot"><hole>6</hole></collision></collisions>
        </object>
        <object name="first" class="shot">
          <sprite><rectangle><width>3</width><height>3</height></rectangle></sprite>
          <position><x>64</x><y>40</y></position>
          <velocity><y>10</y></velocity>
          <collisions><collision object="shield"><die /></collision></collisions>
        </object>
        <object name="second" class="shot">
          <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <position><x>65</x><y>20</y></position>
          <velocity><y>10</y></velocity>
          <collisions><collision object="shield"><stop /><die /></collision></collisions>
        </object>
        <object name="rag">
          <sprite><bitmap><row>***</row><row>***</row><row>***</row><scale>10</scale></bitmap></sprite>
          <position><x>150</x><y>50</y></position>
          <collisions><collision class="shot"><hole>6<rough>0.5</rough></hole></collision></collisions>
        </object>
        <object name="third" class="shot">
          <sprite><rectangle><width>3</width><height>3</height></rectangle></sprite>
          <position><x>164</x><y>40</y></position>
          <velocity><y>10</y></velocity>
          <collisions><collision object="rag"><die /></collision></collisions>
        </object>
      </objects>
      <inputs><input button="r"><reset object="shield" /></input></inputs>
    </state>
  </states>
</game>
