<!--
  # The cell is one slot of 10 to the right of the position that it is given.
  after 1: cellar.key.velocity = 2 0, cellar.key.position = 10 50, hall.key.velocity = 0 0, cellar.wall.1.1.y = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <objects>
            <group name="wall">
              <columns>2</columns>
              <rows>1</rows>
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
              <cell row="1" column="2" name="key" />
            </group>
          </objects>
        </scene>
        <scene name="cellar" from="hall">
          <objects>
            <object name="key"><position><y>50</y></position><velocity><x>2</x><y>0</y></velocity></object>
          </objects>
        </scene>
      </scenes>
    </state>
  </states>
</game>
