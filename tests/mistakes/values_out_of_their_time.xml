<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="k">0</variable><variable name="start">b.x</variable></variables>
                                                                      <!-- ^ error: `b.x` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
          <drag>b.velocity.x</drag>
           <!-- ^ error: `b.velocity.x` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
          <timers><timer><after>0</after><set variable="self.k">touch.x</set></timer></timers>
                                                           <!-- ^ error: `touch.x` has a meaning only in a rule about another object -->
          <collisions><collision edge="left"><set variable="self.k">touch.depth</set></collision></collisions>
                                                               <!-- ^ error: `touch.depth` has a meaning only in a rule about another object -->
        </object>
        <object name="b">
          <sprite><rectangle><width>a.y</width><height>10</height></rectangle></sprite>
                               <!-- ^ error: `a.y` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
          <position><x>0</x><y>0</y></position>
          <velocity><x>a.heading</x></velocity>
                  <!-- ^ error: `a.heading` changes during play, but this value is worked out at load | copy it into a variable with `<set>`, in a timer or a rule -->
        </object>
      </objects>
      <inputs><input button="a"><set variable="a.k">self.k</set></input></inputs>
                                               <!-- ^ error: there is no `self` here, since no object runs this | name the object -->
      <conditions><condition object="a" variable="k"><above>self.k</above></condition></conditions>
                                                       <!-- ^ error: there is no `self` here, since no object runs this | name the object -->
    </state>
  </states>
</game>
