messages:
  Tick:
  Shake: { force: f32 }
  Bare:

components:
  Age:
    messages: [Tick]
    state: { frames: u32, rings: Vec<u8> }
  Crop:
    messages: [Shake]
    parameters: { size: f32 }
    state: { left: f32 }
    requires: [Age]

entities:
  Tree:
    components: { Crop: { size: 10 } }
