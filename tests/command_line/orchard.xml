<!-- Trees with components: a kit piece, the members of a group, and copies of a template. -->
<game>
  <window name="Orchard"><width>100</width><height>100</height></window>
  <kit>
    <object name="tree" entity="Tree">
      <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <actions><action message="Bare"><inc variable="basket.bare" /><despawn /></action></actions>
    </object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <object name="basket">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <variables><variable name="bare">0</variable><variable name="seen">0</variable></variables>
        </object>
        <object name="oak" from="tree" />
        <object name="sapling" from="tree">
          <parameters><parameter name="Crop.size">2 * 3</parameter></parameters>
          <active>false</active>
        </object>
        <group name="row" entity="Tree">
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><y>20</y></position>
          <parameters><parameter name="Crop.size">20</parameter></parameters>
          <member><position><x>0</x></position></member>
          <member><position><x>10</x></position></member>
        </group>
      </objects>
      <inputs>
        <input button="p"><spawn object="sapling" /></input>
        <input button="s">
          <tell message="Shake" object="oak"><argument name="force">4</argument></tell>
          <tell message="Shake" object="row"><argument name="force">4</argument></tell>
          <tell message="Shake" object="sapling"><argument name="force">4</argument></tell>
        </input>
        <input button="l"><set variable="basket.seen">oak.Crop.left</set></input>
        <input button="w"><set variable="row.Crop.left">7</set><inc variable="oak.Age.frames">100.9</inc></input>
        <input button="o"><reset object="oak" /></input>
        <input button="r"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
