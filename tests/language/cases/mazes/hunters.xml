<!--
  after 1: plain.velocity = 2 0, tied.velocity = 0 2  # down comes before right
  after 1: ahead.velocity = 0 2, paired.velocity = 0 -2  # their targets are 30 right, and 40 down or 100 up
  after 1: shy.velocity = -2 0, bold.velocity = 2 0  # the hen is exactly 3 tiles away
  after 1: lost.position = 70 68  # it snaps to the centre and takes the first open way
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <map name="yard">
          <tile><width>10</width><height>10</height></tile>
          <position><x>50</x><y>50</y></position>
          <row>_____</row>
          <row>_____</row>
          <row>__H__</row>
          <row>_____</row>
          <row>_____</row>
          <object name="mate" char="H">
            <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          </object>
        </map>
        <object name="hen">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>70</y></position>
          <facing>down</facing>
        </object>
        <object name="corner">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>100</y></position>
        </object>
        <object name="den">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>70</y></position>
        </object>
        <object name="high">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>100</x><y>170</y></position>
        </object>
        <object name="ghost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <active>false</active>
        </object>
        <object name="plain">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>70</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="hen">2</hunt></timer></timers>
        </object>
        <object name="tied">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>70</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="corner">2</hunt></timer></timers>
        </object>
        <object name="ahead">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>70</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="hen">2<ahead>4</ahead></hunt></timer></timers>
        </object>
        <object name="paired">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>70</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="hen">2<with object="high" /></hunt></timer></timers>
        </object>
        <object name="shy">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>70</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="hen">2<retreat object="den">4</retreat></hunt></timer></timers>
        </object>
        <object name="bold">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>70</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="hen">2<retreat object="den">3</retreat></hunt></timer></timers>
        </object>
        <object name="lost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>72</x><y>71</y></position>
          <maze map="yard" />
          <timers><timer><after>0</after><hunt object="ghost">2</hunt></timer></timers>
        </object>
      </objects>
    </state>
  </states>
</game>
