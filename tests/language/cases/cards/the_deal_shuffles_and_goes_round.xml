<!--
  after 0: pack.3.position = 0 0, pack.3.look = back  # draws of 0.81, 0.14 and 0.91 leave 3 2 1 4, bottom first
  after 0: pack.4.position = 0 50, pack.1.position = 20 50, pack.2.position = 20 53, stock.cards = 1
  after 0: pack.4.look = face, pack.1.look = back, pack.2.look = face, pack.2.rank = 2, pack.2.suit = 1, pack.2.worth = 2
  tap r
  after 1: pack.4.position = 0 50, pack.2.position = 20 53, row.2.1.cards = 2  # resetting the objects moves no card
  tap n
  after 2: pack.3.position = 0 0, stock.cards = 1, pack.2.look = face  # 0.84, 0.13 and 0.97 give the same order
  tap n
  tap n
  after 3: pack.2.position = 0 50, pack.1.position = 20 50  # the fourth deal draws 0.31, 0.10 and 0.55: 3 4 1 2
  steady 5
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <kit>
    <object name="place"><sprite><rectangle><width>20</width><height>24</height></rectangle></sprite></object>
  </kit>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="stock">
          <face><width>20</width><height>24</height></face>
          <suit name="a"><color>color.black</color><row>*</row></suit>
          <rank>1</rank><rank>2</rank><rank>3</rank><rank>4</rank>
        </deck>
        <object name="stock" from="place">
          <position><x>0</x><y>0</y></position>
          <pile />
        </object>
        <group name="row">
          <sprite><rectangle><width>20</width><height>24</height></rectangle></sprite>
          <columns>2</columns>
          <rows>1</rows>
          <position><x>0</x><y>50</y></position>
          <pile><fan><y>10</y><hidden><y>3</y></hidden></fan><dealt>1<more>1</more></dealt></pile>
        </group>
      </objects>
      <inputs>
        <input button="r"><reset object="pack" /><reset object="row" /></input>
        <input button="n"><reset /></input>
      </inputs>
    </state>
  </states>
</game>
