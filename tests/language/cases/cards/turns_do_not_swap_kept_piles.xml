<!--
  tap t
  after 1: waste.cards = 0
  tap d
  after 2: waste.cards = 1
  tap p
  after 3: waste.cards = 1
  tap d
  after 4: waste.cards = 2
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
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
      <pile faces="down"><deals into="waste">1</deals></pile>
    </object>
    <object name="waste">
      <sprite><rectangle><width>20</width><height>24</height></rectangle></sprite>
      <position><x>50</x><y>0</y></position>
      <pile faces="up"><takes /></pile>
    </object>
  </objects>
  <keeps><keep object="pack" /><keep object="stock" /><keep object="waste" /></keeps>
  <states>
    <state name="main">
      <objects>
        <object name="hand">
          <sprite><rectangle><width>20</width><height>24</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <hand />
          <actions><action name="d"><deal pile="stock" /></action></actions>
        </object>
      </objects>
      <shows><show object="pack" /><show object="stock" /><show object="waste" /></shows>
      <inputs>
        <input button="d"><trigger object="hand" action="d" /></input>
        <input button="t"><turns><player /><player /></turns></input>
        <input button="p"><pass /></input>
      </inputs>
    </state>
  </states>
</game>
