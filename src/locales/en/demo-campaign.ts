import type { demoCampaign as es } from "../es/demo-campaign.ts";
import type { Shape } from "../shape.ts";

export const demoCampaign: Shape<typeof es> = {
  premise: "Three travellers cross the bed of a sea that left, in search of the clock that keeps it away.",
  library: {
    swing: { name: "Full swing", text: "You whirl your weapon before it lands: 2 more damage on a melee attack." },
    aim: { name: "An eye for cracks", text: "You see where a thing will give, and your shot is one step easier." },
    stitch: { name: "Patch up", text: "You sew a wound with copper thread, and whoever has it gets 1d6 points back." },
    wax: { name: "Listening wax", text: "Press it into your ear, and for one roll no wall keeps anything from you." },
    thunder: { name: "Bottled thunder", text: "When it breaks, it shakes everyone around it." },
    shell: { name: "Borrowed shell", text: "Nacre covers your skin for ten minutes.", appearance: "A warm pearl" },
    harpoon: "Tide harpoon",
    waterskin: "Full waterskin",
    finds: { name: "Under the crust", text: "For when somebody digs in the salt." },
  },
  companion: { name: "Tick", description: "A brass magpie that Quirce built from the parts he had left over." },
  horde: {
    foe: { name: "Hatchling", description: "It would fit in your hand, and it never comes alone." },
    attack: "Nip",
    arrival: "Then the well begins to chime. Six hatchlings spill over its rim.",
  },
  pages: {
    flat: {
      name: "The salt flat",
      mention: "salt flat",
      text: "Nine days of salt from shore to shore. Caravans cross it by night and never dig: a hand below the crust, the ground is still wet.",
    },
    tower: {
      name: "The clock tower",
      mention: "tower",
      text: "It stands in the middle of the salt flat and is on no map. It has one hand, which turns backwards, and a door with no lock.",
      heard: "The works measure nothing. They are a winch, and its chain runs taut to something very heavy.",
      secret: "The chain holds the sea. At the last stroke, somebody will have to take the Tallywoman's place.",
    },
    knot: {
      name: "The third knot",
      mention: "third knot",
      text: "A drover's knot with one turn too many, as Ysolt's brother tied them. He reached the tower, and he did some of the counting.",
    },
  },
};
