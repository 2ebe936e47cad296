<game>
  <window name="case"><width>200</width><height>200</height></window>
  <states>
    <state name="main">
      <objects>
        <map name="pit">
          <tile><width>10</width><height>10</height></tile><position><x>0</x><y>0</y></position>
          <columns>2</columns><rows>2</rows><cells />
          <object name="ghost"><shape><row>ss</row></shape></object>
                          <!-- ^ error: this shape has no character that a piece of the map `main.pit` picks | a piece picks one with `char=` -->
        </map>
      </objects>
    </state>
  </states>
</game>
