<!--
  after 2: Option.mut = 5, Option.self_ = 2, world.x = 7, me.touch = 2
  tap a
  after 3: state = super
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <variables><variable name="type">2</variable><variable name="fn">3</variable></variables>
  <sounds><sound name="loop"><note pitch="A4">0.1</note></sound></sounds>
  <paths><path name="match"><speed>1</speed><step><x>5</x><y>0</y></step></path></paths>
  <states>
    <state name="crate">
      <objects>
        <object name="Option" class="impl">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="self_">0</variable><variable name="mut">type</variable></variables>
          <actions><action name="move"><inc variable="self.mut">fn</inc></action></actions>
          <collisions><collision class="impl"><inc variable="self.self_" /></collision></collisions>
        </object>
        <object name="world" class="impl">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>5</x><y>0</y></position>
          <timers>
            <timer>
              <after>0</after>
              <follow path="match" />
              <play sound="loop" />
              <trigger object="Option" action="move" />
            </timer>
          </timers>
          <collisions />
        </object>
        <object name="game">
          <sprite>
            <text>
              <content>*/ "\ #</content>
              <letter>me.touch</letter>
              <size>8</size>
              <font>assets/pressstart2p.ttf</font>
            </text>
          </sprite>
          <position><x>0</x><y>50</y></position>
        </object>
        <object name="me">
          <variables><variable name="touch">0</variable><variable name="game">1</variable></variables>
          <timers><timer><every>0.1</every><inc variable="self.touch">me.game</inc></timer></timers>
        </object>
      </objects>
      <inputs><input button="a"><push state="super" /></input></inputs>
    </state>
    <state name="super" />
  </states>
</game>
