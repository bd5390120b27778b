import type { damage as es } from "../../es/reference/damage.ts";
import type { Shape } from "../../shape.ts";

export const damage: Shape<typeof es> = {
  "damage.armor": {
    title: "Armor",
    supplementary: true,
    text: "Armor is taken off every hit, after all that adds to it, and can bring it down to 0. A creature's Armor does nothing against Speed damage, Intellect damage or ambient damage such as a fall. Several sources add up, but you wear only one suit.",
  },
  "damage.pools": {
    title: "Taking damage",
    supplementary: true,
    text: "Damage comes out of your Might, unless it names another Pool. Whatever does not fit there spills into the first Pool that has points left, in the order Might, Speed, Intellect.",
  },
  "damage.track": {
    title: "The damage track",
    supplementary: true,
    text: "A character is hale, impaired, debilitated or dead, and gets one step worse whenever a Pool runs out. Some harm does the same without touching the Pools. Impaired, you pay more for Effort and get less from high rolls. Debilitated, you suffer all that and can do nothing but crawl an immediate distance, and not even that with no Speed left.",
    ruling:
      "A debilitated character can still defend and recover. An adjustment or an ability moves the track too: a step down when it takes a Pool to 0, and a step back when it raises one from 0. Damage that leaves all three Pools empty kills. No deadline or standing order does: such a blow waits for the GM, who lets it kill or leaves you debilitated.",
  },
  "damage.condition": {
    title: "Dazed and stunned",
    supplementary: true,
    text: "Dazed, you are hindered 1 step in everything. Stunned, you lose your action but defend as well as ever. Either lasts a round, unless the GM gives it longer.",
    ruling:
      "For a PC, a round of being dazed covers one action and the defences up to those of the next NPC turn; waiting does not use it up. A dazed NPC is 1 step easier to hit and to defend against. Both end with the fight, and outside one a PC's pass with the next action, unless they last until the GM lifts them.",
  },
  "damage.recovery": {
    title: "Recovery rolls",
    supplementary: true,
    text: "Roll 1d6, add your tier, and share the points among your Pools, up to their maximums. You have four rolls a day, in order: they take an action, 10 minutes, 1 hour and 10 hours, and after the last you start over. Each Pool that you raise from 0 takes you a step back up the damage track, though with one Pool at 0 you get no better than impaired, or than debilitated with two. With points in all three, you can give up a roll for a step.",
    ruling:
      "A fight leaves time only for the first roll. Resting does not move the game's clock, which is the GM's. Points that you have not shared out by the deadline go to your lowest Pools.",
  },
  "damage.first-aid": {
    title: "First aid",
    supplementary: true,
    text: "Choose one of your patient's Pools and how many points to restore. That number is the difficulty of an Intellect task: 3 points need a 9. A patient can be treated once a day.",
    ruling:
      "It is the attempt that counts for the day, even if it fails. The Pool does not pass its maximum. You can first look the patient over, which takes no action, to see their Pools. You can treat yourself.",
  },
};
