import type { demo as es } from "../es/demo.ts";
import type { Shape } from "../shape.ts";

export const demo: Shape<typeof es> = {
  game: "The Salt Clock",
  gm: "GM",
  heroes: {
    guide: {
      player: "Ysolt's player",
      name: "Ysolt",
      description: "A weathered caravan guide with a pole taller than she is.",
      descriptor: "Dogged",
      type: "Fighter",
      focus: "Breaks trails",
      skill: "Climbing",
      ability: "Sure grip",
      abilityText: "She finds a hold where nobody else would.",
      attack: "Iron-shod pole",
      gear: "15 m of rope",
      notes: "Her brother crossed the salt flat two winters ago and never came back.",
    },
    scholar: {
      player: "Quirce's player",
      name: "Quirce",
      description: "A clockmaker without a shop. He talks to machines, and sometimes waits for an answer.",
      descriptor: "Curious",
      type: "Adept",
      focus: "Listens to machines",
      skill: "Mechanisms",
      ability: "Keen ear",
      abilityText: "He tells each wheel of a device by its sound.",
      attack: "Awl",
      blast: "Shattering note",
      gear: "Magnifying lenses",
      notes: "He has told nobody that he has dreamed of the clock since he was a boy.",
    },
    thief: {
      player: "Nabe's player",
      name: "Nabe",
      description: "Small, quiet, and always one step closer than you thought.",
      descriptor: "Stealthy",
      type: "All-rounder",
      focus: "Finds what is not hers",
      skill: "Stealth",
      ability: "Cat's feet",
      abilityText: "She crosses gravel without turning a stone.",
      attack: "Curved knife",
      bow: "Bone crossbow",
      gear: "Lockpicks",
      notes: "She owes forty coins to the wrong person.",
    },
  },
  award: "You found the road beneath the salt crust",
  scenes: {
    tower: { name: "The tower on the salt flat", summary: "Three days of white, and at last something that ticks." },
    camp: { name: "Last night, by the dry well", summary: "A memory, played out now: the last camp came to blows." },
    chat: { name: "Table talk", summary: "Questions, schedules and whatever is not story." },
    vault: { name: "Under the pendulum", summary: "What waits beyond the door." },
  },
  keeper: {
    name: "The Tallywoman",
    description: "An old woman caked in salt, who knots her cord at every stroke of the bell.",
    notes: "She is the clock's last part. If she stops counting, the sea comes back.",
  },
  door: {
    name: "Door of gears",
    description: "A hundred wheels of green glass, and no lock.",
    notes: "It opens by itself on the last stroke.",
  },
  posts: {
    welcome:
      "This is a sample game, and it is gone once you close it: try anything.\nEvery seat has something waiting. Switch between them to see who knows what.",
    opening:
      "On the third day the salt flat stops being empty. A tower juts from the crust, bent like a badly driven nail, and at its top a single hand turns. It turns backwards.\nWith each beat of the works, the salt shivers under your boots. It smells of the sea, though the sea is a month's walk away.",
    keeper: "“You are late,” says the old woman, her eyes on her cord. “Or early. Eleven strokes to go.”",
    guide:
      "Ysolt drives her pole in and watches the hole slowly fill with water.\n“Eleven strokes until what, grandmother?”",
    guideNote: "If she won't answer, I look for a way up.",
    scholar:
      "Quirce takes his ear from the wall, very pale.\n“It isn't telling the time. It's holding something back, and it's getting tired.”",
    whisper: "“Look at her cord,” Nabe murmurs. “The third knot is the kind your brother used to tie.”",
    bell: "The bell strikes. Ten. Halfway up the tower a small window swings open, and someone has left a light in it.",
    vault: "The pendulum hangs over a shaft. Below it, still and upright as a wall, stands the sea.",
  },
  listen: "Work out the mechanism by its sound",
  climb: "Climb to the window",
  crust: "Brittle salt",
  steal: "Cut a knot from her cord unnoticed",
  intrusion: {
    teaser: "The ticking changes pace, and now it sounds familiar.",
    text: "The clock has fallen into step with your heart. When you walk away from the tower, both beat slower.",
  },
  fight: {
    foe: {
      name: "Salt crab",
      description: "The size of a dog, with a shell of crystals that chime as it walks.",
      notes: "They only want water. They leave if someone empties a skin for them.",
    },
    claw: "Claw",
    opening:
      "On the last night you camp beside a dry well. After midnight, three of the stones on its rim put out legs and sidle down, straight for the waterskins.\nWithout that water you are going nowhere.",
    blast:
      "Quirce strikes his tuning fork on a buckle and holds it high. The note climbs out of hearing, and cracks run across all three shells.",
    round:
      "The first crumbles like wet sugar, and the other two forget about the water. One runs up Ysolt's pole with its claw wide open; the other goes for Nabe's ankles.",
    hold: "Nabe hops onto the rim, loads her crossbow and aims at the crack that Quirce's awl has just opened.\n“Shake it off and hit it, Ysolt. I shoot when you swing.”",
  },
};
