<!--
  after 1: pixel 1 1 = #ffffff
  tap a
  after 2: scene = hall, pixel 1 1 = #000000
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="lamp"><variables><variable name="v">0</variable></variables><light>5</light></object>
      </objects>
      <scenes>
        <scene name="hall">
          <objects>
            <object name="ghost">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>0</x><y>0</y></position>
              <dark>unlit</dark>
            </object>
          </objects>
        </scene>
        <scene name="yard">
          <conditions>
            <condition object="lamp" variable="light"><equal>0</equal><enter scene="hall" /></condition>
          </conditions>
        </scene>
      </scenes>
      <inputs><input button="a"><enter scene="yard" /><set variable="lamp.light">0</set></input></inputs>
    </state>
  </states>
</game>
