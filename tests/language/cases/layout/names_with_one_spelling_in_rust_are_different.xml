<!--
  after 1: titleText.v = 0, text.v = 0, text.look = k
  tap a
  after 2: titleText.v = 7, text.v = 21, text.V = 3, text.look = K
  tap b
  after 3: text.v = 17, text.V = 3, text.look = k_2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables>
    <variable name="ball.size">1</variable>
    <variable name="ball_size">20</variable>
    <variable name="step">4</variable>
    <variable name="Step">3</variable>
  </variables>
  <sounds>
    <sound name="C"><note pitch="C4">1</note></sound>
    <sound name="C#"><note pitch="C#4">1</note></sound>
    <sound name="c"><note pitch="C5">1</note></sound>
  </sounds>
  <objects>
    <object name="titleText"><variables><variable name="v">0</variable></variables></object>
  </objects>
  <states>
    <state name="title">
      <objects>
        <object name="text">
          <sprite name="k"><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <sprite name="K"><rectangle><width>20</width><height>10</height></rectangle></sprite>
          <sprite name="k_2"><rectangle><width>30</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="v">0</variable><variable name="V">0</variable></variables>
          <actions>
            <action name="+">
              <inc variable="self.v">ball.size</inc>
              <inc variable="self.v">ball_size</inc>
              <inc variable="self.V">Step</inc>
              <play sound="C#" />
            </action>
            <action name="-"><dec variable="self.v">step</dec><play sound="C" /><play sound="c" /></action>
            <action name="show"><become sprite="k_2" /></action>
            <action name="Show"><become sprite="K" /></action>
          </actions>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <trigger object="text" action="+" />
          <trigger object="text" action="Show" />
          <set variable="titleText.v">7</set>
        </input>
        <input button="b"><trigger object="text" action="-" /><trigger object="text" action="show" /></input>
      </inputs>
    </state>
    <state name="Title" />
  </states>
</game>
