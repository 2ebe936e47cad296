<!--
  after 0: pixel 40 5 = #000000
  after 1: pixel 40 5 = #ffffff, pixel 40 20 = #000000, pixel 105 105 = #ffffff  # exactly 20 away is lit
  after 2: pixel 40 20 = #ffffff
  after 7: pixel 40 5 = #000000, pixel 40 20 = #ffffff
  tap r
  after 8: pixel 40 20 = #000000
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="torch">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>10</x></velocity>
          <light>20</light>
          <drawn>false</drawn>
        </object>
        <object name="unlit">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>35</x><y>0</y></position>
          <dark>unlit</dark>
        </object>
        <object name="unseen">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>35</x><y>15</y></position>
          <dark>unseen</dark>
        </object>
        <object name="glow">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <dark>unlit</dark>
          <light>1</light>
        </object>
      </objects>
      <inputs><input button="r"><reset object="unseen" /></input></inputs>
    </state>
  </states>
</game>
