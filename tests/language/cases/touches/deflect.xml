<!--
  after 1: east.velocity ~ 3.464 2, south.velocity ~ -2 3.464  # half way to the end gives 30 degrees
  after 1: west.velocity ~ -2 -3.464, north.velocity ~ 0 -5  # beyond the end gives all 60; the speed is kept
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="bat" class="bat">
          <sprite><rectangle><width>40</width><height>40</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <collisions />
        </object>
        <object name="east">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>92</x><y>75</y></position>
          <velocity><x>-4</x></velocity>
          <collisions><collision class="bat"><deflect>60</deflect></collision></collisions>
        </object>
        <object name="west">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>38</x><y>42</y></position>
          <velocity><x>4</x></velocity>
          <collisions><collision class="bat"><deflect>60</deflect></collision></collisions>
        </object>
        <object name="north">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>65</x><y>38</y></position>
          <velocity><x>3</x><y>4</y></velocity>
          <collisions><collision class="bat"><deflect>0</deflect></collision></collisions>
        </object>
        <object name="south">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>55</x><y>92</y></position>
          <velocity><y>-4</y></velocity>
          <collisions><collision class="bat"><deflect>60</deflect></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
