<!--
  tap m
  after 1: log.met = 0
  tap r
  after 2: a.x = 10, log.met = 0
  tap n
  after 4: log.met = 1  # a `set` counts as a move for one frame
  after 5: log.met = 2  # and so does a reset by a timer
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="mat" class="mat">
          <sprite><rectangle><width>50</width><height>50</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions />
        </object>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>10</x><y>10</y></position>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision class="mat"><inc variable="log.met" /></collision></collisions>
        </object>
        <object name="log"><variables><variable name="met">0</variable></variables></object>
        <object name="clock"><timers><timer><after>0.5</after><reset object="a" /></timer></timers></object>
      </objects>
      <inputs>
        <input button="m"><set variable="a.x">100</set></input>
        <input button="n"><set variable="a.x">20</set></input>
        <input button="r"><reset object="a" /></input>
      </inputs>
    </state>
  </states>
</game>
