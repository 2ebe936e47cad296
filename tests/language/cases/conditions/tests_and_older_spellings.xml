<!--
  after 1: n.above = 0, n.below = 0, n.atleast = 1, n.atmost = 1, n.equal = 1, n.older = 0
  tap a
  after 2: n.above = 1, n.below = 0, n.atleast = 2, n.atmost = 1, n.equal = 1, n.older = 1
  tap b
  after 3: n.above = 1, n.below = 1, n.atleast = 2, n.atmost = 2, n.equal = 1, n.older = 1
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="k">2</variable>
            <variable name="above">0</variable>
            <variable name="below">0</variable>
            <variable name="atleast">0</variable>
            <variable name="atmost">0</variable>
            <variable name="equal">0</variable>
            <variable name="older">0</variable>
          </variables>
        </object>
        <object name="rival"><variables><variable name="score">2</variable></variables></object>
        <object name="probe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <velocity><x>0.01</x></velocity>
          <collisions>
            <collision>
              <condition object="n" variable="k"><above>rival.score</above></condition>
              <inc variable="n.above" />
            </collision>
            <collision>
              <condition object="n" variable="k"><below>2</below></condition>
              <inc variable="n.below" />
            </collision>
            <collision>
              <condition object="n" variable="k"><atleast>2</atleast></condition>
              <inc variable="n.atleast" />
            </collision>
            <collision>
              <condition object="n" variable="k"><atmost>2</atmost></condition>
              <inc variable="n.atmost" />
            </collision>
            <collision>
              <condition object="n" variable="k"><equal>2</equal></condition>
              <inc variable="n.equal" />
            </collision>
          </collisions>
        </object>
        <object name="mat">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <collisions />
        </object>
      </objects>
      <conditions>
        <condition object="n" variable="k">
          <above object="rival" variable="score" />
          <inc variable="n.older" />
        </condition>
      </conditions>
      <inputs>
        <input button="a"><inc variable="n.k" /></input>
        <input button="b"><set variable="n.k">1</set></input>
      </inputs>
    </state>
  </states>
</game>
