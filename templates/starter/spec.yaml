# The components of the game that has this file's name. Their handlers are in the folder of that name.

messages:
  Catch: { worth: u32 }
  Miss:

components:
  Score:
    messages: [Catch, Miss]
    parameters: { longest_streak: u32 }
    state: { points: u32, streak: u32 }

entities:
  Basket:
    components: { Score: { longest_streak: 5 } }
