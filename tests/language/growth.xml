<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables><variable name="haste">1</variable></variables>
  <sounds><sound name="flap"><note pitch="A4">0.1</note></sound></sounds>
  <kit>
    <object name="bat" class="foe">
      <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <velocity><x>haste</x></velocity>
      <variables><variable name="flaps">haste * 2</variable></variables>
      <collisions>
        <collision edge="all"><bounce /></collision>
        <collision object="hero"><inc variable="hero.bites">haste</inc><spawn object="drop" /></collision>
      </collisions>
      <actions><action name="flee"><reverse /></action></actions>
      <timers>
        <timer>
          <every>1 / haste</every>
          <inc variable="self.flaps" />
          <play sound="flap" />
          <trigger action="flee" />
        </timer>
      </timers>
    </object>
    <object name="drop">
      <sprite><rectangle><width>2</width><height>2</height></rectangle></sprite>
      <timers><timer><after>haste</after><despawn /></timer></timers>
    </object>
  </kit>
  <states>
    <state name="main">
      <scenes>
        <scene name="hall">
          <ways><way name="door" scene="cellar" /></ways>
          <variables><variable name="haste">1</variable></variables>
          <objects>
            <object name="bat" />
            <object name="lamp">
              <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
              <position><x>50</x><y>50</y></position>
              <variables><variable name="lit">0</variable></variables>
              <collisions><collision class="foe"><set variable="lamp.lit">bat.flaps</set></collision></collisions>
            </object>
          </objects>
          <conditions>
            <condition object="lamp" variable="lit"><above>haste</above><enter way="door" /></condition>
          </conditions>
          <timers><timer><every>haste</every><trigger object="bat" action="flee" /></timer></timers>
        </scene>
        <scene name="cellar" from="hall">
          <ways><way name="door" scene="hall" /></ways>
          <variables><variable name="haste">2</variable></variables>
        </scene>
      </scenes>
      <objects>
        <object name="hero">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>0</y></position>
          <variables><variable name="bites">0</variable></variables>
          <collisions />
        </object>
        <object name="first" from="bat" />
        <object name="second" from="bat"><position><x>30</x></position></object>
        <!-- more objects -->
      </objects>
    </state>
  </states>
</game>
