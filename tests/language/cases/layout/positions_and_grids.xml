<!--
  after 0: middle.position = 90 25, round.width = 5  # a circle's box is rounded up
  # 10 + 22 + 32, and each column 1 lower
  after 0: wall.1.1.position = 10 50, wall.3.1.position = 64 52, wall.2.2.position = 32 62
  after 0: key.position = 40 53  # 4 by 4, centred in a slot of 20 by 8 at 32, 51
  after 0: wall.1.2.worth = 5, wall.1.1.worth = 1, wall.3.2.vx = 1, odds.3.1.vy = 1, odds.4.1.vy = 2
  # middles on the tiles' middles
  after 0: yard.fence.1.position = 14 144, yard.fence.3.position = 46 156, hen.position = 43 143
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="middle">
          <sprite><rectangle><width>20</width><height>10</height></rectangle></sprite>
          <position><x><centered /></x><y><centered>30</centered></y></position>
        </object>
        <object name="round">
          <sprite><circle><radius>2.2</radius></circle></sprite>
          <position><x>0</x><y>0</y></position>
        </object>
        <group name="wall">
          <columns>3</columns>
          <rows>2</rows>
          <padding><x>2</x><y>3</y></padding>
          <slope>1</slope>
          <sprite><rectangle><width>20</width><height>8</height></rectangle></sprite>
          <position><x>10</x><y>50</y></position>
          <variables><variable name="worth">1</variable></variables>
          <row number="2"><velocity><x>1</x></velocity><variables><variable name="worth">5</variable></variables></row>
          <column number="3"><padding><x>12</x></padding></column>
          <cell name="key" row="1" column="2"><sprite><circle><radius>2</radius></circle></sprite></cell>
        </group>
        <group name="odds">
          <columns>4</columns>
          <rows>1</rows>
          <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          <position><x>0</x><y>100</y></position>
          <column number="odd"><velocity><y>1</y></velocity></column>
          <column number="2 4"><velocity><y>2</y></velocity></column>
        </group>
        <map name="yard">
          <tile><width>16</width><height>12</height></tile>
          <position><x>8</x><y>140</y></position>
          <row>#_H</row>
          <row>_##</row>
          <group name="fence" char="#">
            <sprite><rectangle><width>4</width><height>4</height></rectangle></sprite>
          </group>
          <object name="hen" char="H">
            <sprite><rectangle><width>10</width><height>6</height></rectangle></sprite>
          </object>
        </map>
      </objects>
    </state>
  </states>
</game>
