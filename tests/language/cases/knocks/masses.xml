<!--
  after 1: cue.velocity ~ 0 0, ball.velocity ~ 6 0, ball.x ~ 16  # the second `knock` changes nothing
  after 1: heavy.velocity = 5 1, light.velocity = 9 0  # (24 − 4) / 4 and (24 + 12) / 4
  after 1: bat.vx = 6, served.vx = 12, thrown.vx = -3, ghost.vx = 6, other.vx = 0
  after 1: big.x = -2, small.x = 9, small.vx = 0  # not closing, but parted by 1 and 3
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="cue">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>6</x></velocity>
          <mass>1</mass>
          <collisions><collision><knock /></collision></collisions>
        </object>
        <object name="ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>13</x><y>0</y></position>
          <mass>1</mass>
          <collisions><collision><knock /></collision></collisions>
        </object>
        <object name="heavy">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>30</y></position>
          <velocity><x>8</x><y>1</y></velocity>
          <mass>3</mass>
          <collisions><collision><knock>0.5</knock></collision></collisions>
        </object>
        <object name="light">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>14</x><y>30</y></position>
          <mass>1</mass>
          <collisions />
        </object>
        <object name="bat">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>60</y></position>
          <velocity><x>6</x></velocity>
          <collisions><collision><knock /></collision></collisions>
        </object>
        <object name="served">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>13</x><y>60</y></position>
          <mass>1</mass>
          <collisions />
        </object>
        <object name="wall">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>13</x><y>90</y></position>
          <collisions />
        </object>
        <object name="thrown">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>90</y></position>
          <velocity><x>6</x></velocity>
          <mass>1</mass>
          <collisions><collision><knock>0.5</knock></collision></collisions>
        </object>
        <object name="ghost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>120</y></position>
          <velocity><x>6</x></velocity>
          <collisions><collision><knock /></collision></collisions>
        </object>
        <object name="other">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>13</x><y>120</y></position>
          <collisions />
        </object>
        <object name="big">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>150</y></position>
          <velocity><x>-1</x></velocity>
          <mass>3</mass>
          <collisions><collision><knock /></collision></collisions>
        </object>
        <object name="small">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>6</x><y>150</y></position>
          <mass>1</mass>
          <collisions />
        </object>
      </objects>
    </state>
  </states>
</game>
