<!-- `check` warns of each part whose name begins with "idle", and of no other. -->
<game>
  <window name="Unused"><width>99</width><height>99</height></window>
  <sounds>
    <sound name="played"><note pitch="C4">1</note></sound>
    <sound name="music"><loop /><note pitch="C4">1</note></sound>
    <sound name="played_by_a_spare"><note pitch="C4">1</note></sound>
    <sound name="idle_sound"><note pitch="C4">1</note></sound>
    <sound name="idle_but_silenced"><note pitch="C4">1</note></sound>
  </sounds>
  <paths>
    <path name="route"><speed>1</speed><step><x>1</x><y>1</y><trigger action="on_the_way" /></step></path>
  </paths>
  <kit>
    <object name="base">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action name="of_one_taker"><die /></action></actions>
    </object>
    <object name="taken" from="base" />
    <object name="spawned" from="base" />
    <group name="pair">
      <sprite><circle><radius>2</radius></circle></sprite>
      <position><x>0</x><y>0</y></position>
      <member name="fired" />
      <member name="partner" />
    </group>
    <object name="idle_piece">
      <actions><action name="of_a_spare"><play sound="played_by_a_spare" /></action></actions>
    </object>
  </kit>
  <states>
    <state name="first">
      <objects>
        <object name="taken">
          <actions>
            <action name="act"><spawn object="spawned" /><fire object="fired" /><follow path="route" /></action>
            <action name="on_the_way"><die /></action>
            <action name="idle_action"><die /></action>
            <action name="idle_in_one"><die /></action>
          </actions>
        </object>
        <object name="twin" from="base"><actions><action name="idle_in_one"><die /></action></actions></object>
      </objects>
      <shows><show state="backdrop" /><show object="store.lent" /></shows>
      <music sound="music" />
      <inputs>
        <input button="a"><trigger object="taken" action="act" /><trigger object="taken" action="of_one_taker" /></input>
        <input button="b"><trigger object="twin" action="idle_in_one" /></input>
        <input button="c"><play sound="played" /><silence sound="idle_but_silenced" /><push state="pushed" /></input>
      </inputs>
    </state>
    <state name="pushed">
      <scenes><scene name="room"><timers><timer><after>1</after><pop state="copy" /></timer></timers></scene></scenes>
    </state>
    <state name="original"><inputs><input button="a"><turns><player state="ready" /></turns></input></inputs></state>
    <state name="copy" from="original" />
    <state name="ready" />
    <state name="backdrop" />
    <state name="store"><objects><object name="lent" from="base" /></objects></state>
    <state name="idle_state"><inputs><input button="a"><push state="idle_beyond" /></input></inputs></state>
    <state name="idle_beyond"><inputs><input button="a"><push state="idle_state" /></input></inputs></state>
  </states>
</game>
