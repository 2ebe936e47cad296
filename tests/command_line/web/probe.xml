<!-- Keeps a record of what it is told, which a test reads from the browser's storage. -->
<game>
  <window name="&lt;/title>&lt;script>window.isHacked = true&lt;/script>&quot; onclick=&quot;' &amp;amp; {{ x }}">
    <width>200</width>
    <height>100</height>
    <background>#000080</background>
  </window>
  <sounds>
    <sound name="horn" wave="sine"><loop /><note pitch="A4">1</note></sound>
  </sounds>
  <objects>
    <object name="record">
      <sprite><rectangle><width>1</width><height>1</height></rectangle></sprite>
      <position><x>0</x><y>0</y></position>
      <variables>
        <variable name="key">0</variable>
        <variable name="presses">0</variable>
        <variable name="releases">0</variable>
        <variable name="clicked_at">0</variable>
      </variables>
    </object>
  </objects>
  <keeps><keep object="record" /></keeps>
  <states>
    <state name="title">
      <inputs><input button="enter"><push state="playing" /></input></inputs>
    </state>
    <state name="playing">
      <objects>
        <object name="cursor">
          <sprite><rectangle><width>10</width><height>10</height><color>#ff8000</color></rectangle></sprite>
          <position><x>5</x><y>40</y></position>
          <actions><action name="aim"><track /></action></actions>
        </object>
      </objects>
      <inputs>
        <input button="right pad1.a"><inc variable="record.presses" /></input>
        <input button="right" on="release"><inc variable="record.releases" /></input>
        <input button="space"><play sound="horn" /></input>
        <input axis="mouse.x"><trigger object="cursor" action="aim" /></input>
        <input button="mouse.left"><set variable="record.clicked_at">cursor.x</set></input>
        <input button="mouse.right"><set variable="record.key">-1</set></input>
        <input button="left"><set variable="record.key">1</set></input>
        <input button="z"><set variable="record.key">2</set></input>
        <input button="num7"><set variable="record.key">3</set></input>
        <input button="numpad7"><set variable="record.key">4</set></input>
        <input button="add"><set variable="record.key">5</set></input>
        <input button="rshift"><set variable="record.key">6</set></input>
        <input button="'"><set variable="record.key">7</set></input>
        <input button="f2"><set variable="record.key">8</set></input>
      </inputs>
    </state>
  </states>
</game>
