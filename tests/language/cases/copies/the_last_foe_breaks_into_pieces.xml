<!--
  after 1: shard.3.position = 53 53, shard.4 = absent, rock.after = 1  # `release` stops quietly at the cap
  after 2: state = main, shard.1.x = 55
  after 3: state = won
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="shard" class="foe">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <velocity><x>2</x></velocity>
      <most>3</most>
      <timers><timer><after>0.2</after><despawn /></timer></timers>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="rock" class="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <variables><variable name="after">0</variable></variables>
          <timers>
            <timer><after>0</after><release object="shard">5</release><inc variable="self.after" /><die /></timer>
          </timers>
        </object>
      </objects>
      <conditions><condition class="foe"><remaining>0</remaining><push state="won" /></condition></conditions>
    </state>
    <state name="won" />
  </states>
</game>
