<!--
  after 0: n.first = 8, placed.position = 14 15  # an object may be named before it is written
  after 2: n.live = 5, n.fixed = 20  # 2 + 3, and 10 twice
  after 2: reader.sum = 89  # 11 + 22 + 1 + 2 + 30 + 7 + 9 + 1 + 6
  after 2: hider.seen = 4, hider.position = 50 50  # a variable hides the built-in number
-->
<game>
  <window name="case"><width>200</width><height>200</height><framerate>10</framerate></window>
  <states>
    <state name="main">
      <objects>
        <object name="n">
          <variables>
            <variable name="k">1</variable>
            <variable name="live">0</variable>
            <variable name="fixed">0</variable>
            <variable name="first">other.start * 2</variable>
          </variables>
          <timers>
            <timer>
              <every>0.1</every>
              <inc variable="self.k" />
              <inc variable="self.live">self.k</inc>
              <inc variable="self.fixed">other.width</inc>
            </timer>
          </timers>
        </object>
        <object name="other">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>0</x><y>0</y></position>
          <variables><variable name="start">4</variable></variables>
        </object>
        <object name="placed">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>other.start + other.width</x><y>self.row * 3</y></position>
          <variables><variable name="row">5</variable></variables>
        </object>
        <object name="reader">
          <sprite><rectangle><width>4</width><height>6</height></rectangle></sprite>
          <position><x>10</x><y>20</y></position>
          <velocity><x>1</x><y>2</y></velocity>
          <heading>30</heading>
          <light>7</light>
          <altitude><start>8</start><rise>1</rise></altitude>
          <variables><variable name="sum">0</variable></variables>
          <timers>
            <timer>
              <after>0.2</after>
              <set variable="self.sum">self.x + self.y + self.velocity.x + self.velocity.y + self.heading + self.light + self.altitude + self.rise + self.height</set>
            </timer>
          </timers>
        </object>
        <object name="hider">
          <sprite><rectangle><width>10</width><height>10</height></rectangle></sprite>
          <position><x>50</x><y>50</y></position>
          <variables><variable name="x">3</variable><variable name="seen">0</variable></variables>
          <timers>
            <timer><after>0</after><set variable="self.x">4</set><set variable="self.seen">self.x</set></timer>
          </timers>
        </object>
      </objects>
    </state>
  </states>
</game>
