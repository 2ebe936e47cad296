<!--
  after 20: over.met = 0, under.met = 0, left.met = 0, right.met = 0
  after 20: over_too.met = 0, under_too.met = 0, left_too.met = 0, right_too.met = 0  # -0 is no travel either
  after 20: left_ball.met = 0, right_ball.met = 0  # they come after the block, so their travel is negated
  after 20: across.met = 13, down.met = 13  # one pixel nearer, they touch from frame 2 to frame 14
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="over">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>70</y></position>
          <velocity><x>5</x><y>0</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="under">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>130</y></position>
          <velocity><x>5</x><y>0</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="left">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>60</y></position>
          <velocity><x>0</x><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="right">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>130</x><y>60</y></position>
          <velocity><x>0</x><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="over_too">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>70</y></position>
          <velocity><x>5</x><y>-0</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="under_too">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>60</x><y>130</y></position>
          <velocity><x>5</x><y>-0</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="left_too">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>70</x><y>60</y></position>
          <velocity><x>-0</x><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="right_too">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>130</x><y>60</y></position>
          <velocity><x>-0</x><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="across">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>61</x><y>71</y></position>
          <velocity><x>5</x><y>-0</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="down">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>129</x><y>61</y></position>
          <velocity><x>-0</x><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="block">
          <sprite><rectangle><width>50</width><height>50</height></rectangle></sprite>
          <position><x>80</x><y>80</y></position>
          <collisions />
        </object>
        <object name="left_ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>70</x><y>60</y></position>
          <velocity><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
        <object name="right_ball">
          <sprite><circle><radius>5</radius></circle></sprite>
          <position><x>130</x><y>60</y></position>
          <velocity><y>5</y></velocity>
          <variables><variable name="met">0</variable></variables>
          <collisions><collision object="block"><inc variable="self.met" /></collision></collisions>
        </object>
      </objects>
    </state>
  </states>
</game>
