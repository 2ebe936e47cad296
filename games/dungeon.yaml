# The minds of dungeon.xml. Each component's handlers are in dungeon/.
# Times are in frames, and speeds in pixels a frame.

messages:
  Tick:
  Damage: { amount: i32 }
  Heal: { amount: i32 }
  Loot: { gold: i32, keys: i32 }
  Open:
  # No component handles these two. They are for the XML, which answers with sound and sparks.
  Hurt:
  Die:

components:
  Health:
    messages: [Tick, Damage, Heal]
    parameters: { max: i32, mercy: u32 }
    defaults: { mercy: 0 }
    state: { current: i32, safe_for: u32 }

  Purse:
    messages: [Loot]
    state: { gold: i32, keys: i32 }

  Chest:
    messages: [Open]
    parameters: { gold: i32, keys: i32, healing: i32 }
    defaults: { gold: 0, keys: 0, healing: 0 }
    state: { emptied: bool }

  # What a monster's touch costs. It has no handlers: the XML reads it.
  Fangs:
    parameters: { power: i32 }
    defaults: { power: 1 }

  # Sets off toward the hero once every `patience` frames, up to `waver` degrees wide of the mark.
  Hunter:
    messages: [Tick]
    parameters: { speed: f32, patience: u32, waver: f32, asleep: bool }
    defaults: { waver: 0, asleep: false }
    state: { wait: u32 }
    requires: [Health, Fangs]

  Mimic:
    messages: [Open, Damage]
    parameters: { first_bite: i32 }
    requires: { Hunter: { asleep: true } }

  # Casts every `calm` frames when unhurt, and nearer to every `frantic` frames as its health runs out.
  Sorcerer:
    messages: [Tick]
    parameters: { calm: u32, frantic: u32 }
    state: { charge: u32 }
    requires: [Health]

# A parameter with no value here, such as a slime's Health.max, gets one from <parameters> in the XML.
entities:
  Hero:
    components: { Health: { mercy: 75 }, Purse: }
  TreasureChest:
    components: [Chest]
  KeyChest:
    components: { Chest: { keys: 1 } }
  PotionChest:
    components: { Chest: { healing: 5 } }
  MonsterChest:
    components: { Mimic: { first_bite: 2 }, Health: { max: 6 }, Hunter: { speed: 1.0, patience: 25 } }
  Slime:
    components: { Hunter: { speed: 1.7, patience: 70, waver: 25 } }
  Bat:
    components: { Health: { max: 1 }, Hunter: { speed: 1.1, patience: 18, waver: 100 } }
  Warden:
    components:
      Health: { max: 12 }
      Fangs: { power: 2 }
      Hunter: { speed: 0.45, patience: 45, waver: 60 }
      Sorcerer: { calm: 100, frantic: 35 }
