<game>
  <window name="w"><width>9</width><height>9</height><background>color.blak</background></window>
                                                            <!-- ^ error: `color.blak` is not a colour | did you mean `color.black`? -->
  <styles>
    <style name="plain"><color>red</color></style>
                          <!-- ^ error: `red` is not a colour | did you mean `color.red`? -->
    <style name="label"><size>8</size></style>
    <style name="label"><size>9</size></style>
            <!-- ^ error: two styles are named `label` -->
    <style name="sizeless"><color>color.red</color></style>
  </styles>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>1</width><height>1</height><color>#12345</color></rectangle></sprite>
                                                                 <!-- ^ error: `#12345` is not a colour | write `color.` and a name, `#rrggbb` or `#rrggbbaa` -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="b">
          <sprite><text style="lable"><content>A</content></text></sprite>
                          <!-- ^ error: no style is named `lable` | did you mean `label`? -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="c">
          <sprite><text style="sizeless"><content>A</content></text></sprite>
             <!-- ^ error: this `<text>` needs a `<size>`, or a style that gives one -->
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="d">
          <sprite><bitmap style="nothing"><row>*</row></bitmap></sprite>
                            <!-- ^ error: no style is named `nothing` | expected one of `label`, `plain`, `sizeless` -->
          <position><x>0</x><y>0</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
