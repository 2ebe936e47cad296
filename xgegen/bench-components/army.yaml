messages:
  Damage: { amount: f32 }

components:
  Health:
    messages: [Damage]
    parameters: { max: f32 }
    defaults: { max: 100 }
    state: { lost: f32 }
  Armor:
    messages: [Damage]
    parameters: { share: f32 }
    defaults: { share: 0.25 }
    requires: [Health]
  Rage:
    messages: [Damage]
    state: { hits: u32 }
  Position:
    state: { at: "[f32; 3]" }

entities:
  Peasant: { components: [Position, Health] }
  Knight: { components: [Position, Armor] }
  Berserker: { components: [Position, Armor, Rage] }
  Tree: { components: [Position] }
