<!--
  after 12: chaff.12 = present
  tap s
  after 16: bee.1.x = 8, frog.1.x = 8
  tap d
  after 17: chaff.12 = absent, bee.1.x = 10, frog.1.x = 10
  tap n
  after 22: bee.1.position = 20 0, frog.1.x = 20
  after 32: bee.1.position = 20 20, frog.1.x = 40
  # These have the places that the first ones had, and none of their errands.
  after 40: idler.1.position = 0 0, idler.12.position = 0 0, frog.1.x = 40
  after 61: bomb.1.rings = 0
  after 62: bomb.1.rings = 1
  after 111: bomb.1.rings = 1
  after 112: bomb.1.rings = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="chaff">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <most>12</most>
    </object>
    <object name="idler">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <most>12</most>
    </object>
    <object name="bomb">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="rings">0</variable></variables>
      <timers><timer><every>5</every><inc variable="self.rings" /></timer></timers>
    </object>
    <object name="bee">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <timers><timer><after>0</after><follow path="bend" /></timer></timers>
    </object>
    <object name="frog">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <timers><timer><after>0</after><hop direction="right">40<seconds>2</seconds></hop></timer></timers>
    </object>
  </kit>
  <paths>
    <path name="bend"><speed>2</speed><step><x>20</x><y>0</y></step><step><x>0</x><y>20</y></step></path>
  </paths>
  <states>
    <state name="main">
      <objects><object name="tally"><variables><variable name="step">0</variable></variables></object></objects>
      <inputs>
        <input button="s"><spawn object="bomb" /><spawn object="bee" /><spawn object="frog" /></input>
        <input button="d"><despawn object="chaff" /><set variable="tally.step">1</set></input>
        <input button="n"><set variable="tally.step">2</set></input>
      </inputs>
      <conditions>
        <condition object="tally" variable="step"><equal>2</equal><spawn object="idler" /></condition>
        <condition object="tally" variable="step"><equal>0</equal><spawn object="chaff" /></condition>
      </conditions>
    </state>
  </states>
</game>
