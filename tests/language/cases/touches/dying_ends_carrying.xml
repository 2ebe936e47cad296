<!--
  after 20: load.x = 95
  tap d
  after 21: cart.x = 52, load.x = 95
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
          <actions><action name="die"><die /></action></actions>
        </object>
        <object name="load">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>55</x><y>50</y></position>
          <collisions />
        </object>
      </objects>
      <inputs><input button="d"><trigger object="cart" action="die" /><reveal object="cart" /></input></inputs>
    </state>
  </states>
</game>
