<!--
  after 1: brick.look = dented, brick.active = 1, brick.checked = 1, brick.both = 0, brick.either = 1, kite.active = 1
  after 2: brick.active = 0, brick.both = 1, kite.active = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="brick">
          <sprite name="sound"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="dented"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables>
            <variable name="hits">0</variable>
            <variable name="checked">0</variable>
            <variable name="both">0</variable>
            <variable name="either">0</variable>
          </variables>
          <collisions>
            <collision sprite="sound"><become sprite="dented" /><inc variable="self.hits" /></collision>
            <collision sprite="dented"><die /></collision>
            <collision>
              <condition variable="hits"><equal>1</equal></condition>
              <inc variable="self.checked" />
            </collision>
            <collision>
              <all>
                <condition variable="hits"><above>0</above></condition>
                <condition object="stone" variable="x"><above>self.hits + 0.5</above></condition>
              </all>
              <inc variable="self.both" />
            </collision>
            <collision>
              <any>
                <condition variable="hits"><above>5</above></condition>
                <condition class="stone"><remaining>1</remaining></condition>
              </any>
              <inc variable="self.either" />
            </collision>
          </collisions>
        </object>
        <object name="stone" class="stone">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>1</x><y>0</y></position>
          <velocity><x>1</x></velocity>
          <collisions />
        </object>
        <object name="kite">
          <sprite name="red"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="blue"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>-50</x><y>100</y></position>
          <velocity><x>1</x></velocity>
          <collisions>
            <collision edge="left" sprite="red"><become sprite="blue" /></collision>
            <collision edge="left" sprite="blue"><die /></collision>
          </collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
