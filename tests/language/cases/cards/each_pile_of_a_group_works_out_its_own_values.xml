<!--
  after 1: cols.1.1.cards = 1, cols.2.1.cards = 3  # 2, and 1 more for being second
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="stock" class="card">
          <face><width>20</width><height>24</height></face>
          <suit name="a"><color>color.black</color><row>*</row></suit>
          <rank>1</rank>
          <rank>2</rank>
          <rank>3</rank>
          <rank>4</rank>
        </deck>
        <object name="stock">
          <sprite><rectangle><width>20</width><height>24</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <pile />
        </object>
        <group name="cols">
          <columns>2</columns>
          <rows>1</rows>
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>50</y></position>
          <pile><dealt>self.k<more>1</more></dealt></pile>
          <variables><variable name="k">1</variable></variables>
          <column number="2"><variables><variable name="k">2</variable></variables></column>
        </group>
      </objects>
    </state>
  </states>
</game>
