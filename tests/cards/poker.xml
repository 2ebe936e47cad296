<game>
  <window name="poker"><width>100</width><height>100</height></window>
  <patterns name="poker">
    <pattern name="one_pair"><same>2</same></pattern>
    <pattern name="two_pairs"><same>2</same><same>2</same></pattern>
    <pattern name="three_of_a_kind"><same>3</same></pattern>
    <pattern name="straight"><run>5</run></pattern>
    <pattern name="flush"><suited>5</suited></pattern>
    <pattern name="full_house"><same>2</same><same>3</same></pattern>
    <pattern name="four_of_a_kind"><same>4</same></pattern>
    <pattern name="straight_flush"><suited>5</suited><run>5</run></pattern>
  </patterns>
  <states>
    <state name="main">
      <objects>
        <deck name="pack" pile="stock">
          <suit name="clubs"><color>color.black</color><row>*</row></suit>
          <suit name="diamonds"><color>color.red</color><row>*</row></suit>
          <suit name="hearts"><color>color.red</color><row>*</row></suit>
          <suit name="spades"><color>color.black</color><row>*</row></suit>
          <rank name="A"><worth>1</worth><worth>14</worth></rank>
          <rank>2</rank><rank>3</rank><rank>4</rank><rank>5</rank><rank>6</rank><rank>7</rank><rank>8</rank>
          <rank>9</rank><rank>10</rank><rank>J</rank><rank>Q</rank><rank>K</rank>
        </deck>
        <object name="scored">
          <sprite><rectangle><width>63</width><height>93</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <pile><score patterns="poker"><best>5</best></score></pile>
        </object>
        <object name="stock">
          <sprite><rectangle><width>63</width><height>93</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <pile />
        </object>
      </objects>
    </state>
  </states>
</game>
