<!--
  after 1: a.class = 1, a.group = 1, a.other = 0, a.unknown = 0, a.bottom = 1, a.top = 0, a.level = 0, a.upright = 1
  after 1: a.fast = 1, a.slow = 0  # the speed was noted before the `stick`
  after 1: post.left = 1, post.right = 0
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="a">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <velocity><y>4</y></velocity>
          <variables>
            <variable name="class">0</variable>
            <variable name="group">0</variable>
            <variable name="other">0</variable>
            <variable name="bottom">0</variable>
            <variable name="top">0</variable>
            <variable name="level">0</variable>
            <variable name="upright">0</variable>
            <variable name="slow">0</variable>
            <variable name="fast">0</variable>
            <variable name="unknown">0</variable>
          </variables>
          <collisions>
            <collision class="floor"><stick /><inc variable="self.class" /></collision>
            <collision object="floors"><inc variable="self.group" /></collision>
            <collision object="post"><inc variable="self.other" /></collision>
            <collision side="bottom"><inc variable="self.bottom" /></collision>
            <collision side="top"><inc variable="self.top" /></collision>
            <collision side="horizontal"><inc variable="self.level" /></collision>
            <collision side="vertical"><inc variable="self.upright" /></collision>
            <collision><slower>4</slower><inc variable="self.slow" /></collision>
            <collision><faster>4</faster><inc variable="self.fast" /></collision>
            <collision class="nobody"><inc variable="self.unknown" /></collision>
          </collisions>
        </object>
        <group name="floors" class="floor">
          <sprite><rectangle><width>50</width><height>10</height></rectangle></sprite>
          <collisions />
          <group name="inner"><member><position><x>40</x><y>62</y></position></member></group>
        </group>
        <object name="post">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>150</x><y>0</y></position>
          <variables><variable name="left">0</variable><variable name="right">0</variable></variables>
          <collisions>
            <collision side="left"><inc variable="self.left" /></collision>
            <collision side="right"><inc variable="self.right" /></collision>
          </collisions>
        </object>
        <object name="b">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>138</x><y>0</y></position>
          <velocity><x>4</x></velocity>
          <collisions />
        </object>
        <object name="ghost">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>60</y></position>
          <collisions><enabled>false</enabled></collisions>
        </object>
        <object name="picture">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>60</y></position>
        </object>
      </objects>
    </state>
  </states>
</game>
