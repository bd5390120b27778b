import type { cost as es } from "../../es/reference/cost.ts";
import type { Shape } from "../../shape.ts";

export const cost: Shape<typeof es> = {
  "cost.effort": {
    title: "What Effort costs",
    text: "One level of Effort costs 3 points, two cost 5, three cost 7, and so on, 2 at a time. The points come out of the Pool of the task's stat.",
    supplement:
      "While you are impaired, add 1 point for every level. On a Speed task, also add the Speed cost of the armor that you are wearing for every level.",
  },
  "cost.initial": {
    title: "Initial cost",
    text: "Some tasks are so draining that the GM charges points just for trying. They are paid on top of any Effort, and they leave the difficulty as it was.",
  },
  "cost.edge": {
    title: "Edge",
    text: "Your Edge in a stat is a discount on what you pay from that Pool, and can make a cost free. It works once in an action, on a single cost: the initial cost, an ability or the Effort. A table that turns on the house rule edgeOnTotal takes it off the sum of the costs instead.",
    ruling:
      "Edge goes to the largest cost, where it saves the most. With Edge 4, an initial cost of 2 and one level of Effort (3), you pay 2; under the house rule you pay 1. If a roll draws on two Pools, only the Edge that saves more counts.",
  },
  "cost.pool": {
    title: "Paying from a Pool",
    text: "Each of your three stats has a Pool of points, and a task is paid for from the Pool of its stat.",
    ruling:
      "You cannot commit to more than the Pool holds: the attempt is turned down, with no die and no cost. You can spend the very last point after a warning, and the empty Pool moves you down the damage track when the action ends. An ability that you use on a roll is paid from its own Pool, even if the roll uses another.",
  },
};
