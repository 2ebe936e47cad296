<!--
  after 1: n.found = 1  # the inactive foe is not counted
  after 2: n.found = 2
  after 3: n.found = 3
  after 4: n.found = 4  # but a plain `variable=` tests it
  after 5: n.found = 5
  after 6: n.found = 5  # none of these holds
  after 7: n.found = 6  # the lowest of no distances is infinite, and the sum of nothing 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables><variable name="step">0</variable><variable name="found">0</variable></variables>
          <timers><timer><every>0.1</every><inc variable="self.step" /></timer></timers>
        </object>
        <object name="ship">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <object name="a" class="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>30</x><y>40</y></position>
          <variables><variable name="power">2</variable></variables>
        </object>
        <object name="b" class="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>80</y></position>
          <variables><variable name="power">5</variable></variables>
        </object>
        <object name="c" class="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>70</y></position>
        </object>
        <object name="dead" class="foe">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>1</y></position>
          <active>false</active>
          <variables><variable name="power">100</variable></variables>
        </object>
      </objects>
      <conditions>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>1</equal></condition>
            <condition class="foe" total="count"><equal>3</equal></condition>
          </all>
          <inc variable="n.found" />
        </condition>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>2</equal></condition>
            <condition class="foe" total="sum" variable="power"><equal>7</equal></condition>
          </all>
          <inc variable="n.found" />
        </condition>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>3</equal></condition>
            <condition class="foe" total="highest" variable="power"><equal>5</equal></condition>
            <condition class="foe" total="lowest" variable="power"><equal>2</equal></condition>
          </all>
          <inc variable="n.found" />
        </condition>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>4</equal></condition>
            <condition class="foe" variable="power"><equal>100</equal></condition>
          </all>
          <inc variable="n.found" />
        </condition>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>5</equal></condition>
            <condition class="foe" distance="ship"><equal>70</equal></condition>
            <condition class="foe" distance="ship" total="lowest"><equal>50</equal></condition>
            <condition class="foe" distance="ship" total="sum"><equal>220</equal></condition>
          </all>
          <inc variable="n.found" />
        </condition>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>6</equal></condition>
            <any>
              <condition class="foe"><remaining>2</remaining></condition>
              <condition class="foe" distance="ship"><below>50</below></condition>
              <condition total="highest" object="dead" variable="power"><above>0</above></condition>
              <condition distance="dead" object="a"><above>0</above></condition>
              <condition class="foe" total="count" object="ship"><above>0</above></condition>
            </any>
          </all>
          <inc variable="n.found" />
        </condition>
        <condition>
          <all>
            <condition object="n" variable="step"><equal>7</equal></condition>
            <condition distance="ship" total="lowest" object="dead"><above>9999</above></condition>
            <condition total="sum" object="dead" variable="power"><equal>0</equal></condition>
          </all>
          <inc variable="n.found" />
        </condition>
      </conditions>
    </state>
  </states>
</game>
