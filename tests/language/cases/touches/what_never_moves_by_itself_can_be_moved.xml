<!--
  tap a
  after 1: placed.met = 1, shifted.met = 1, pushed.met = 1, struck.vx = 10
  tap b
  after 2: placed.active = 0, shifted.met = 1, struck.met = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="mat" class="mat">
          <sprite><rectangle><width>20</width><height>200</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <collisions />
        </object>
        <object name="placed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="met">0</variable></variables>
          <collisions>
            <collision class="mat"><inc variable="self.met" /></collision>
            <collision edge="left"><die /></collision>
          </collisions>
        </object>
        <object name="shifted">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>20</y></position>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="mat"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="pushed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>35</x><y>40</y></position>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="mat"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="struck">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>33</x><y>60</y></position>
          <mass>1</mass>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="mat"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="cue">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>18</x><y>60</y></position>
          <velocity><x>10</x></velocity>
          <collisions><collision object="struck"><knock>0</knock><stop /></collision></collisions>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <set variable="placed.x">55</set>
          <shift object="shifted"><x>55</x></shift>
          <set variable="pushed.velocity.x">10</set>
        </input>
        <input button="b"><set variable="placed.x">-1</set></input>
      </inputs>
    </state>
  </states>
</game>
