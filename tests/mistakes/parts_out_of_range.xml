<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <drag>1</drag>
           <!-- ^ error: `<drag>` must be from 0 up to but not including 1, but it is 1 -->
          <friction>-1</friction>
               <!-- ^ error: `<friction>` must be 0 or more, but it is -1 -->
          <mass>0</mass>
           <!-- ^ error: `<mass>` must be above 0, but it is 0 -->
          <grip>0</grip>
           <!-- ^ error: `<grip>` must be above 0 and at most 1, but it is 0 -->
          <light>-1</light>
            <!-- ^ error: `<light>` must be 0 or more, but it is -1 -->
          <seek object="b">-1</seek>
                      <!-- ^ error: `<seek>` must be 0 or more, but it is -1 -->
        </object>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <drag>-0.1</drag>
           <!-- ^ error: `<drag>` must be from 0 up to but not including 1, but it is -0.1 -->
          <grip>1.5</grip>
           <!-- ^ error: `<grip>` must be above 0 and at most 1, but it is 1.5 -->
          <surface>
            <drag>1</drag>
             <!-- ^ error: `<drag>` must be from 0 up to but not including 1, but it is 1 -->
            <grip>0</grip>
             <!-- ^ error: `<grip>` must be above 0 and at most 1, but it is 0 -->
          </surface>
          <altitude>
            <start>-1</start>
              <!-- ^ error: `<start>` must be 0 or more, but it is -1 -->
            <fall>-1</fall>
             <!-- ^ error: `<fall>` must be 0 or more, but it is -1 -->
            <bounce>1.5</bounce>
               <!-- ^ error: `<bounce>` must be from 0 to 1, but it is 1.5 -->
          </altitude>
        </object>
      </objects>
    </state>
  </states>
</game>
