import type { Translation } from "../es/site.ts";

export const surroundings: Translation<"surroundings"> = {
  card: {
    surroundings: "The surroundings change",
    gravity: "{{name}} has a gravity of their own",
    sceneGravity: "{{name}} is back under the scene’s gravity",
    adrift: "{{name}} is left adrift",
    drifts: "{{name}} drifts on",
    holdsOn: "{{name}} takes hold of something",
  },
  terrain: {
    normal: "Normal terrain",
    rough: "Rough terrain",
    difficult: "Difficult terrain",
    water: "Deep water",
  },
  gravity: {
    normal: "Normal gravity",
    low: "Low gravity",
    high: "High gravity",
    zero: "Zero gravity",
  },
  chip: {
    moving: "{{gravity}}, on the move",
    run: "Run-up",
    halfSpeed: "At half speed",
    lightened: "Low gravity: damage −{{points}}",
    reach: "{{gravity}}: reaches {{distance}} range",
    adrift: "Adrift",
    drifting: "Adrift, {{metres}} m a round",
  },
  metres: "{{metres}} m",
  jump: {
    standing: "From standing",
    "immediate-run": "After a few steps’ run",
    "short-run": "After a short run",
    up: "Straight up",
  },
  underFire: "Under enemy fire",
};
