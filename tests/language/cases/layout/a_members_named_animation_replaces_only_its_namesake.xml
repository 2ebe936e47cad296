<!--
  # The second member's animation has a new name, so it replaces both.
  after 1: bugs.1.look = walk, bugs.2.look = run
  tap a
  after 2: bugs.1.look = fly
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <group name="bugs">
          <sprite name="a"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="b"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="c"><bitmap><row>*</row></bitmap></sprite>
          <sprite name="d"><bitmap><row>*</row></bitmap></sprite>
          <animation name="walk"><interval>0.1</interval><frame sprite="a" /><frame sprite="b" /></animation>
          <animation name="fly"><interval>0.1</interval><frame sprite="c" /><frame sprite="d" /></animation>
          <position><x>0</x><y>0</y></position>
          <member>
            <animation name="walk"><interval>0.1</interval><frame sprite="b" /><frame sprite="a" /></animation>
          </member>
          <member>
            <animation name="run"><interval>0.1</interval><frame sprite="a" /><frame sprite="c" /></animation>
          </member>
        </group>
      </objects>
      <inputs><input button="a"><become object="bugs.1" sprite="fly" /></input></inputs>
    </state>
  </states>
</game>
