<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions>
            <action name="ping"><trigger action="pong" /></action>
            <action name="pong"><trigger action="ping" /></action>
                           <!-- ^ error: these actions trigger one another in a circle: ping -> pong -> ping -->
          </actions>
        </object>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions><action name="again"><trigger action="again" /></action></actions>
                                   <!-- ^ error: these actions trigger one another in a circle: again -> again -->
        </object>
      </objects>
    </state>
  </states>
</game>
