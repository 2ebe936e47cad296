<!-- A cart to steer and a horn to sound, with a use for every play option. -->
<game>
  <window name="Cart &quot;*/ {{ x }}">
    <width>200</width>
    <height>100</height>
    <background>#000080</background>
  </window>
  <sounds>
    <sound name="horn" wave="sine"><loop /><note pitch="A4">1</note></sound>
  </sounds>
  <objects>
    <object name="record">
      <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables><variable name="best">0</variable></variables>
    </object>
  </objects>
  <keeps><keep object="record" /></keeps>
  <states>
    <state name="title">
      <inputs><input button="enter"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <objects>
        <object name="cart">
          <sprite><rectangle><width>10</width><height>10</height><color>#ff8000</color></rectangle></sprite>
          <position><x>50</x><y>40</y></position>
          <actions>
            <action name="east"><move direction="right">2</move></action>
            <action name="aim"><track /></action>
          </actions>
          <variables><variable name="luck"><random min="0" max="1000" /></variable></variables>
        </object>
        <!-- Its x is the number of frames spent in play. -->
        <object name="clock">
          <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <position><x>0</x><y>-5</y></position>
          <velocity><x>1</x></velocity>
        </object>
      </objects>
      <inputs>
        <input button="right"><trigger object="cart" action="east" /></input>
        <input axis="mouse.x"><trigger object="cart" action="aim" /></input>
        <input button="space"><inc variable="record.best" /><play sound="horn" /></input>
        <input button="p"><push state="paused" /></input>
      </inputs>
    </state>
    <state name="paused">
      <inputs><input button="p"><pop /></input></inputs>
    </state>
  </states>
</game>
