<!--
  after 1: rope.in_play = true
  tap a
  after 2: scene = hall, rope.in_play = true, shade.in_play = true
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <objects>
            <object name="hand">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
            </object>
            <object name="shade">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
              <shadow object="kite" />
            </object>
            <object name="kite">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>50</x><y>50</y></position>
            </object>
            <object name="rope">
              <sprite><tether from="hand" to="kite" /></sprite>
              <position><x>0</x><y>0</y></position>
            </object>
          </objects>
        </scene>
        <scene name="yard">
          <conditions><condition object="kite"><remaining>9</remaining><enter scene="hall" /></condition></conditions>
        </scene>
      </scenes>
      <inputs><input button="a"><enter scene="yard" /></input></inputs>
    </state>
  </states>
</game>
