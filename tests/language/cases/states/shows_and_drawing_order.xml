<!--
  tap s
  after 1: logo.x = 100, pixel 105 105 = #000000, unseen.x = 51, pixel 55 55 = #000000, pixel 155 5 = #ffff00
  tap p
  after 3: ball.x = 1, pixel 2 5 = #ff0000, pixel 7 5 = #00ffff, logo.x = 102, pixel 105 105 = #0000ff
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="spark">
      <sprite><rectangle><width>10</width><height>10</height><color>color.yellow</color></rectangle></sprite>
      <position><x>150</x><y>0</y></position>
    </object>
  </kit>
  <objects>
    <object name="logo">
      <sprite><rectangle><width>10</width><height>10</height><color>color.blue</color></rectangle></sprite>
      <position><x>100</x><y>100</y></position>
      <velocity><x>1</x></velocity>
    </object>
  </objects>
  <states>
    <shows name="common"><show object="logo" /></shows>
    <state name="main">
      <objects>
        <object name="ball">
          <sprite><rectangle><width>10</width><height>10</height><color>color.red</color></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>1</x></velocity>
        </object>
        <object name="cover">
          <sprite><rectangle><width>10</width><height>10</height><color>color.green</color></rectangle></sprite>
          <position><x>150</x><y>0</y></position>
        </object>
        <object name="unseen">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <velocity><x>1</x></velocity>
          <drawn>false</drawn>
        </object>
      </objects>
      <inputs>
        <input button="p"><push state="pause" /></input>
        <input button="s"><spawn object="spark" /></input>
      </inputs>
    </state>
    <state name="pause">
      <objects>
        <object name="sign">
          <sprite><rectangle><width>10</width><height>10</height><color>color.cyan</color></rectangle></sprite>
          <position><x>5</x><y>0</y></position>
        </object>
      </objects>
      <shows><show state="main" /><show set="common" /></shows>
    </state>
  </states>
</game>
