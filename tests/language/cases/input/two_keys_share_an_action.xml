<!--
  press d
  press right
  after 1: a.x = 2
  release d
  after 2: a.x = 4
  press r
  after 3: a.x = 0  # a reset clears what the key held
  release r
  after 4: a.x = 2  # until another key comes up
  release right
  after 5: a.x = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions><action name="run"><move direction="right">2</move></action></actions>
        </object>
        <object name="n"><variables><variable name="k">0</variable></variables></object>
      </objects>
      <inputs>
        <input button="d right"><trigger object="a" action="run" /></input>
        <input button="r"><reset object="a" /></input>
        <input button="x"><inc variable="n.k" /></input>
      </inputs>
    </state>
  </states>
</game>
