<!--
  after 1: n.ratio = 0, n.root = 0, warnings = 3  # a value that comes out infinite or not a number is 0
  after 1: n.parts = 5  # only the `divide` gives 0
  after 2: dog.velocity = 2 0, warnings = 4  # a negative speed is illegal, so the number from load is used
  after 5: warnings = 4
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="zero">0</variable>
            <variable name="ratio">9</variable>
            <variable name="parts">9</variable>
            <variable name="root">9</variable>
          </variables>
          <timers>
            <timer>
              <every>0.1</every>
              <set variable="self.ratio">5 + 1 / self.zero</set>
              <set variable="self.parts">
                <formula>
                  <add>
                    <augend>5</augend>
                    <addend><divide><dividend>1</dividend><divisor>self.zero</divisor></divide></addend>
                  </add>
                </formula>
              </set>
              <set variable="self.root">sqrt(self.zero - 1)</set>
            </timer>
          </timers>
        </object>
        <object name="dog">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="pace">2</variable></variables>
          <timers>
            <timer><after>0.2</after><set variable="self.pace">-4</set><chase object="cat">self.pace</chase></timer>
          </timers>
        </object>
        <object name="cat">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
