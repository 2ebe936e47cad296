<!--
  after 0: pixel 101 100 = #ff0000
  press t
  tap j
  press left
  after 1: ship.look = burn, frog.look = up, pixel 99 100 = #ff0000  # thrusting needs no fuel
  release t
  release left
  after 2: ship.look = idle, frog.look = down, pixel 99 100 = #ff0000  # standing still, it stays mirrored
  tap h
  after 4: frog.look = sit, pixel 110 100 = #ff0000
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="ship">
          <sprite name="idle"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="burn"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="gas">0</variable></variables>
          <poses><standing sprite="idle" /><thrusting sprite="burn" /></poses>
          <actions><action name="t"><accelerate direction="down" burn="gas">1</accelerate></action></actions>
        </object>
        <object name="frog">
          <sprite name="sit"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="up"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="down"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <poses><standing sprite="sit" /><rising sprite="up" /><falling sprite="down" /></poses>
          <actions><action name="j"><jump direction="up">8<seconds>0.4</seconds></jump></action></actions>
        </object>
        <object name="fish">
          <sprite><bitmap><row>*o</row><color char="o">color.red</color></bitmap></sprite>
          <position><x>100</x><y>100</y></position>
          <mirror>left</mirror>
          <actions>
            <action name="left"><move direction="left">1</move></action>
            <action name="h"><hop direction="right">10</hop></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="t"><trigger object="ship" action="t" /></input>
        <input button="j"><trigger object="frog" action="j" /></input>
        <input button="left"><trigger object="fish" action="left" /></input>
        <input button="h"><trigger object="fish" action="h" /></input>
      </inputs>
    </state>
  </states>
</game>
