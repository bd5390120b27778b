import type { DecisionKind, DecisionView, GameView } from "../../src/contract/game/views.ts";
import type { Member } from "../../src/server/testkit/table.ts";
import type { Move } from "../../tools/simulation/model/table.ts";

interface Asked {
  readonly decisionId: string;
  readonly characterId: string;
  readonly sceneId: string;
  readonly companionId: string;
}

const commitment = {};

/** An answer to each kind of decision that makes use of what was stored with it, where one does. */
const ANSWERS: Record<DecisionKind, (asked: Asked, view: GameView) => Move> = {
  offer: (asked) => ({ name: "take-task", input: { ...asked, commitment } }),
  proposal: (asked) => ({ name: "rate-proposal", input: { ...asked, rating: { stat: "intellect", difficulty: 2 } } }),
  reroll: (asked) => ({ name: "answer-reroll", input: { ...asked, answer: "reroll" } }),
  "ally-reroll": (asked, { characters }) => {
    const pay = Boolean(characters.find(({ id }) => id === asked.characterId)?.sheet?.xp);
    return { name: "answer-ally", input: { ...asked, pay } };
  },
  effect: (asked) => ({ name: "describe-effect", input: { ...asked, text: "Salta el cerrojo" } }),
  "free-intrusion": (asked) => ({
    name: "use-free-intrusion",
    input: { ...asked, intrusion: { teaser: "Un chasquido", text: "Se parte el gozne" } },
  }),
  intrusion: (asked) => ({ name: "answer-intrusion", input: { ...asked, accept: true } }),
  gift: (asked, { me, characters }) => {
    const other = characters.find(({ memberId, status }) => memberId !== me.id && status === "approved");
    return { name: "give-xp", input: { ...asked, characterId: other?.id ?? "", reason: "Por avisar" } };
  },
  "sheet-review": (asked) => ({ name: "review-character", input: { ...asked, verdict: "approved" } }),
  "sheet-returned": (input) => ({ name: "resubmit-character", input }),
  "attack-effect": (asked) => ({ name: "answer-attack-effect", input: { ...asked, effect: false } }),
  initiative: (asked) => ({ name: "roll-initiative", input: { ...asked, commitment } }),
  action: (asked) => ({ name: "manoeuvre", input: { ...asked, manoeuvre: { kind: "pass" } } }),
  "npc-turn": (input, { fights }) =>
    fights.some(({ id, round }) => id === input.sceneId && round === 0)
      ? { name: "npc-turn", input }
      : { name: "end-fight", input },
  defence: (asked) => ({ name: "defend", input: { ...asked, commitment } }),
  intercept: (asked) => ({ name: "intercept", input: { ...asked, commitment } }),
  wait: (asked) => ({ name: "fire-wait", input: { ...asked, fire: true } }),
  held: (input) => ({ name: "release-hold", input }),
  join: (input) => ({ name: "decline-join", input }),
  "play-out": (asked) => ({ name: "answer-play-out", input: { ...asked, agree: true } }),
  lethal: (asked) => ({ name: "rule-lethal", input: { ...asked, kill: true } }),
  recovery: (asked) => ({ name: "spend-recovery", input: { ...asked, split: { might: 2, speed: 1, intellect: 0 } } }),
  "project-review": (asked) => ({
    name: "approve-project",
    input: { ...asked, terms: { minutes: 60, materials: [] } },
  }),
  project: (asked) => ({ name: "work-project", input: { ...asked, commitment } }),
  benefit: (asked) => ({ name: "answer-benefit", input: { ...asked, accept: true } }),
  question: (asked) => ({ name: "answer-question", input: { ...asked, answer: "Ves tierra al norte" } }),
  "companion-defence": (input) => ({ name: "companion-defend", input }),
  "companion-action": (asked) => ({
    name: "companion-act",
    input: { ...asked, npcId: asked.companionId, deed: { kind: "pass" } },
  }),
  "companion-task": (asked) => ({ name: "rate-companion", input: { ...asked, difficulty: 3 } }),
  reply: (input) => ({ name: "pass-reply", input }),
  "move-on": ({ decisionId }) => ({ name: "dismiss-queued", input: { decisionIds: [decisionId] } }),
  result: ({ decisionId }) => ({ name: "dismiss-queued", input: { decisionIds: [decisionId] } }),
  choice: (asked) => ({
    name: "make-choices",
    input: { ...asked, choices: [{ list: "abilities", key: "Maña del día", index: 0, chosen: "Nadar" }] },
  }),
};

/** Answers until nothing is open, trying first the kinds that come first in `order`. Returns the ids that it answered. */
export async function finishGame(members: readonly Member[], order: readonly DecisionKind[]): Promise<string[]> {
  const answered: string[] = [];
  for (;;) {
    const owed = await Promise.all(members.map(owedBy));
    const open = owed.flat().sort((a, b) => order.indexOf(a.decision.kind) - order.indexOf(b.decision.kind));
    if (open.length === 0) return answered;
    answered.push(await answerOne(open));
  }
}

async function owedBy(member: Member) {
  const { view } = await member.game();
  return view.decisions.filter(({ mine }) => mine).map((decision) => ({ member, view, decision }));
}

/** The rules put some decisions before others, so a refusal moves on to the next. */
async function answerOne(open: Awaited<ReturnType<typeof owedBy>>): Promise<string> {
  const refusals: string[] = [];
  for (const { member, view, decision } of open) {
    const { name, input } = ANSWERS[decision.kind](askedIn(view, decision), view);
    const { status, body } = await member.tries(name, input);
    if (status === 200) return decision.id;
    refusals.push(`${decision.kind}: ${status} ${body.code}`);
    if (status >= 500) break;
  }
  throw new Error(`The game is stuck. ${refusals.join(", ")}`);
}

function askedIn({ me, characters }: GameView, { id, characterIds, entry, companionId = "" }: DecisionView): Asked {
  const own = characters.find((each) => each.memberId === me.id && characterIds.includes(each.id));
  return { decisionId: id, characterId: own?.id ?? "", sceneId: entry.sceneId, companionId };
}
