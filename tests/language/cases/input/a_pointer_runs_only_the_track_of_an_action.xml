<!--
  point mouse.x 0.2
  after 1: hen.y = 0
  point mouse.x 0.5
  after 3: hen.velocity = 0 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>100</width><height>10</height></tile>
          <position><x>0</x><y>0</y></position>
          <row>...</row>
          <group name="grass" char=".">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </group>
        </map>
        <object name="hen">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>0</y></position>
          <maze map="yard" />
          <actions><action name="aim"><track /><go direction="right">1</go></action></actions>
        </object>
      </objects>
      <inputs><input axis="mouse.x"><trigger object="hen" action="aim" /></input></inputs>
    </state>
  </states>
</game>
