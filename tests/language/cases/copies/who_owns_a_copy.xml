<!--
  tap w
  tap f
  after 1: spark.1.x = 1, rightshot.1.position = 107 100, leftshot.1 = absent
  tap c
  after 2: gun.shots = 1, rightshot.1 = absent  # the copy answers to its group's name too
  tap p
  tap w
  after 3: spark.1.in_play = false, spark.2.in_play = true  # each belongs to the state in which it was made
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="spark">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>1</x></velocity>
    </object>
    <group name="shots" class="shot">
      <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <member name="leftshot"><velocity><x>-3</x></velocity></member>
      <member name="rightshot"><velocity><x>3</x></velocity></member>
    </group>
  </kit>
  <objects>
    <object name="wand">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>50</x><y>50</y></position>
      <actions><action name="wave"><spawn object="spark" /></action></actions>
    </object>
  </objects>
  <states>
    <state name="main">
      <shows><show object="wand" /></shows>
      <objects>
        <object name="gun">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
          <variables><variable name="shots">0</variable></variables>
          <actions>
            <action name="f"><fire object="rightshot" /></action>
            <action name="c"><count class="shot" into="self.shots" /><despawn object="shots" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="w"><trigger object="wand" action="wave" /></input>
        <input button="p"><push state="other" /></input>
        <input button="f"><trigger object="gun" action="f" /></input>
        <input button="c"><trigger object="gun" action="c" /></input>
      </inputs>
    </state>
    <state name="other">
      <shows><show object="wand" /></shows>
      <inputs><input button="w"><trigger object="wand" action="wave" /></input></inputs>
    </state>
  </states>
</game>
