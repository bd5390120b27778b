import type { attack as es } from "../es/attack.ts";
import type { Shape } from "../shape.ts";

export const attack: Shape<typeof es> = {
  weapon: "With what",
  unarmed: "Unarmed",
  ability: "Ability",
  range: "Range",
  damage: "{{damage}} damage",
  areaDamage: "{{damage}}, area",
  numenera: "numenera",
  noDamage: "no damage",
  area: "area",
  target: "Target",
  targets: "Targets",
  otherTarget: "Another target",
  choose: "Choose…",
  chooseTarget: "Choose a target",
  contest: "{{stat}} · you both roll, and the defender wins a tie",
  options: "Situation and other options",
  situations: "The attack's situation",
  status: { fallen: "fallen", fled: "fled", surrendered: "surrendered", far: "out of reach" },
};
