<!--
  after 0: wall.2.1.x = 12, hen.x = 27, stone.wide = 4, samples beep = 44100  # 5 × 0.8147 floors to 4
  after 1: stone.vy = 2, bee.x = 44, ball.vy = 4
  after 3: bee.x = 48, state = main
  after 4: stone.ticks = 4, state = over
  seed 1
  after 0: wall.2.1.x = 6, hen.x = 13, stone.wide = 2, samples beep = 22050  # 5 × 0.4170 floors to 2
  after 1: stone.vy = 1.5, bee.x = 22, ball.vy = 2, state = main
  after 2: stone.ticks = 2, state = over
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables>
    <variable name="k">
      <formula><floor><value><random><min>0</min><max>5</max></random></value></floor></formula>
    </variable>
  </variables>
  <sounds><sound name="beep"><note pitch="A4">k / 4</note></sound></sounds>
  <paths>
    <path name="run"><speed>k</speed><start><x>k * 10</x><y>150</y></start><step><x>k * 2</x><y>0</y></step></path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <group name="wall">
          <columns>2</columns>
          <rows>1</rows>
          <padding><x>k</x></padding>
          <sprite><rectangle><width>k</width><height>k</height></rectangle></sprite>
          <position><x>k</x><y>0</y></position>
        </group>
        <map name="yard">
          <tile><width>k * 4</width><height>8</height></tile>
          <position><x>k</x><y>20</y></position>
          <row>_H</row>
          <object name="hen" char="H">
            <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
          </object>
        </map>
        <object name="stone">
          <sprite><bitmap><row>*</row><scale>k</scale></bitmap></sprite>
          <position><x>0</x><y>50</y></position>
          <acceleration><y>k</y></acceleration>
          <drag>k / 8</drag>
          <variables><variable name="ticks">0</variable><variable name="wide">wall.width</variable></variables>
          <timers><timer><every>k / 10</every><inc variable="self.ticks">k</inc></timer></timers>
        </object>
        <object name="bee">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <timers><timer><after>0</after><follow path="run" /></timer></timers>
        </object>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>-1</y></position>
          <velocity><y>-1</y></velocity>
          <collisions><collision edge="top"><bounce>k</bounce></collision></collisions>
        </object>
      </objects>
      <conditions>
        <condition object="stone" variable="ticks"><atleast>k</atleast><push state="over" /></condition>
      </conditions>
    </state>
    <state name="over" />
  </states>
</game>
