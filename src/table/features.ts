import { succeeded } from "../rules/index.ts";
import { ABSENCE } from "./absence/feature.ts";
import { AHEAD } from "./ahead/posts.ts";
import { CHARACTERS } from "./characters/feature.ts";
import { CODEX } from "./codex/feature.ts";
import { COMPANIONS } from "./companions/feature.ts";
import { CORRECTIONS } from "./corrections/feature.ts";
import { CREATURES } from "./creatures/feature.ts";
import { EFFECTS } from "./effects/feature.ts";
import { FIGHTS } from "./fights/feature.ts";
import { movementFollows } from "./fights/movement.ts";
import {
  attackFollows,
  chaseFollows,
  contestFollows,
  defenceFollows,
  drawFollows,
  initiativeFollows,
  interceptFollows,
} from "./fights/outcomes.ts";
import { INTRUSIONS } from "./intrusions/feature.ts";
import { offerIntrusion } from "./intrusions/intrude.ts";
import { ITEMS } from "./items/feature.ts";
import { STASH } from "./items/stash.ts";
import { setUnderstood } from "./ledger/goods.ts";
import { MEMBERS } from "./members/feature.ts";
import type { Delta } from "./model/deltas.ts";
import type { Features, Followed, Handlers } from "./model/feature.ts";
import type { TaskCard } from "./model/task.ts";
import type { Transaction } from "./model/transaction.ts";
import { firstAidFollows, RECOVERY } from "./recovery/feature.ts";
import { deviceOf } from "./rolls/card.ts";
import { STORY } from "./story/feature.ts";
import { TASKS } from "./tasks/feature.ts";
import { TEAMWORK } from "./teamwork/feature.ts";
import { TURNS } from "./turns/feature.ts";
import { craftFollows, WORKSHOP } from "./workshop/feature.ts";
import { WORLD } from "./world/feature.ts";

// The top of the table, where the features are joined. It does not compile while a command or a kind of card is missing.

const ALL = [
  ABSENCE,
  AHEAD,
  CHARACTERS,
  CODEX,
  COMPANIONS,
  CORRECTIONS,
  CREATURES,
  EFFECTS,
  FIGHTS,
  INTRUSIONS,
  ITEMS,
  STASH,
  MEMBERS,
  RECOVERY,
  STORY,
  TASKS,
  TEAMWORK,
  TURNS,
  WORKSHOP,
  WORLD,
] as const;

/** The type of an object that has the fields of every member of a union. */
type Joined<Part> = (Part extends unknown ? (part: Part) => void : never) extends (all: infer All) => void
  ? All
  : never;

function join<Part extends object>(parts: readonly Part[]): Joined<Part> {
  return Object.assign({}, ...parts);
}

export const HANDLERS: Handlers = join(ALL.map(({ handlers }) => handlers));
export const FEATURES: Features = { cards: join(ALL.map(({ cards }) => cards)), follow, offerIntrusion };

function follow(tx: Transaction, card: TaskCard, again: boolean): Followed {
  const { purpose } = card;
  const success = succeeded(card.result.outcome);
  switch (purpose.kind) {
    case "task":
      return success && !card.terms.sealed ? { consequences: taskFollows(tx, card) } : {};
    case "attack":
      return attackFollows(tx, card, purpose);
    case "craft":
      return craftFollows(tx, card, purpose, success);
    case "contest":
      return success && !again ? contestFollows(tx, card, purpose) : {};
    case "defence":
      return defenceFollows(tx, card, purpose, again);
    case "initiative":
      return initiativeFollows(tx, card, success);
    case "intercept":
      return success || again ? {} : interceptFollows(tx, card, purpose.intents);
    case "draw":
      return success ? drawFollows(tx, card, purpose.strikeId) : {};
    case "chase":
      return success ? chaseFollows(tx, card, purpose.goal) : {};
    case "first-aid":
      return firstAidFollows(tx, purpose, success);
  }
}

function taskFollows(tx: Transaction, card: TaskCard): readonly Delta[] {
  const deviceId = card.terms.action?.kind === "identify" && deviceOf(card.terms);
  return deviceId ? setUnderstood(tx, card.characterId, deviceId, true) : movementFollows(tx, card);
}
