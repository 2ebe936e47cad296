<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <sounds>
    <sound name="a">
      <note pitch="H4">1</note>
              <!-- ^ error: `H4` is not a pitch | write hertz above 0, such as `440`, or a note, such as `C#4` or `Bb2` -->
      <note pitch="0">1</note>
              <!-- ^ error: `0` is not a pitch | write hertz above 0, such as `440`, or a note, such as `C#4` or `Bb2` -->
      <note pitch="A4" to="12x">1</note>
                      <!-- ^ error: `12x` is not a pitch | write hertz above 0, such as `440`, or a note, such as `C#4` or `Bb2` -->
      <note pitch="A4">0</note>
                  <!-- ^ error: `<note>` must be above 0, but it is 0 -->
      <note pitch="A4">10.5</note>
                  <!-- ^ error: the seconds of a note must be at most 10, but it is 10.5 -->
      <rest>-1</rest>
       <!-- ^ error: `<rest>` must be above 0, but it is -1 -->
    </sound>
    <sound name="b"><volume>1.5</volume><note pitch="A4">1</note></sound>
                       <!-- ^ error: `<volume>` must be from 0 to 1, but it is 1.5 -->
    <sound name="b"><note pitch="A4">1</note></sound>
            <!-- ^ error: two sounds are named `b` -->
  </sounds>
  <states><state name="main" /></states>
</game>
