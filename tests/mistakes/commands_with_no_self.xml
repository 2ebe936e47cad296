<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <paths><path name="arc"><speed>1</speed><home /></path></paths>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite name="x"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <sprite name="y"><rectangle><width>1</width><height>1</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <actions><action name="go" /></actions>
        </object>
      </objects>
      <inputs>
        <input button="a">
          <trigger action="go" />
     <!-- ^ error: this `<trigger>` needs `object=` here, since no object runs this list -->
          <follow path="arc" />
     <!-- ^ error: this `<follow>` needs `object=` here, since no object runs this list -->
          <become sprite="x" />
     <!-- ^ error: this `<become>` needs `object=` here, since no object runs this list -->
          <despawn />
     <!-- ^ error: this `<despawn>` needs `object=` here, since no object runs this list -->
          <follow path="arc" object="a"><nearest>1</nearest></follow>
                                   <!-- ^ error: `<nearest>` needs an object to measure from, and no object runs this list -->
        </input>
      </inputs>
    </state>
  </states>
</game>
