<!--
  after 1: bat.x = 0
  point mouse.x 0.75
  point pad1.y 1
  after 2: bat.x = 140, bat.other = 0, lift.y = 190, bead.position ~ 75 110  # 75 of 100 along the path
  press left
  point mouse.x 0.7502
  after 4: bat.x = 136  # while the pointer rests, keys move it
  release left
  point mouse.x 0
  after 5: bat.x = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths>
    <path name="groove">
      <speed>1</speed>
      <start><x>20</x><y>100</y></start>
      <step><x>60</x><y>0</y></step>
      <step><x>0</x><y>40</y></step>
    </path>
  </paths>
  <states>
    <state name="main">
      <objects>
        <object name="bat">
          <sprite><rectangle><width>20</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="other">0</variable></variables>
          <actions>
            <action name="aim"><track /><inc variable="self.other" /></action>
            <action name="left"><move direction="left">2</move></action>
          </actions>
        </object>
        <object name="lift">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>0</y></position>
          <actions><action name="aim"><track /></action></actions>
        </object>
        <object name="bead">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions><action name="aim"><track path="groove" /></action></actions>
        </object>
      </objects>
      <inputs>
        <input axis="mouse.x"><trigger object="bat" action="aim" /><trigger object="bead" action="aim" /></input>
        <input axis="pad1.y"><trigger object="lift" action="aim" /></input>
        <input button="left"><trigger object="bat" action="left" /></input>
      </inputs>
    </state>
  </states>
</game>
