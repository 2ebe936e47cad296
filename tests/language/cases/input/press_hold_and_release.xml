<!--
  press z
  after 2: n.down = 1, n.held = 2, n.up = 0
  press z
  after 3: n.down = 1, n.held = 3  # a repeat is ignored
  release z
  tap a
  tap pad1.a
  tap mouse.left
  tap ;
  tap r
  after 5: n.held = 3, n.up = 1, n.either = 22, a.x = 2  # a held verb from a release lasts one frame
  press z
  tap p
  tap p
  after 6: n.down = 2, n.held = 3  # a change of state disarms the key
  release z
  after 7: n.up = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <objects>
    <object name="n">
      <variables>
        <variable name="down">0</variable>
        <variable name="held">0</variable>
        <variable name="up">0</variable>
        <variable name="either">0</variable>
      </variables>
    </object>
  </objects>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions><action name="run"><move direction="right">2</move></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="z"><inc variable="n.down" /></input>
        <input button="z" on="hold"><inc variable="n.held" /></input>
        <input button="z" on="release"><inc variable="n.up" /></input>
        <input button="a pad1.a"><inc variable="n.either" /></input>
        <input><button>mouse.left</button><button>;</button><inc variable="n.either">10</inc></input>
        <input button="r" on="release"><trigger object="a" action="run" /></input>
        <input button="p"><push state="pause" /></input>
      </inputs>
    </state>
    <state name="pause"><inputs><input button="p"><pop /></input></inputs></state>
  </states>
</game>
