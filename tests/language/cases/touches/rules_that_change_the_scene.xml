<!--
  after 1: scene = cellar, n.door = 1, n.trap = 0, hero.x = 20  # what has left play is in no later touch
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="n">
      <variables><variable name="door">0</variable><variable name="trap">0</variable></variables>
    </object>
  </objects>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <objects>
            <object name="door" class="door">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>15</x><y>0</y></position>
              <collisions><collision><inc variable="n.door" /></collision></collisions>
            </object>
            <object name="trap" class="trap">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>25</x><y>0</y></position>
              <collisions><collision><inc variable="n.trap" /></collision></collisions>
            </object>
          </objects>
        </scene>
        <scene name="cellar" />
      </scenes>
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>20</x></velocity>
          <collisions><collision class="door"><enter scene="cellar" /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
