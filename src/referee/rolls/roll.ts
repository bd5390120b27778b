import type { Sheet } from "../../contract/characters/sheet.ts";
import type { RunningEffect } from "../../contract/effects/effect.ts";
import type { Purpose } from "../../contract/fights/cards.ts";
import type { AttackOrder } from "../../contract/fights/fight.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { CharacterView, GameView } from "../../contract/game/views.ts";
import type { JointKind, Team, TermsView } from "../../contract/rolls/task.ts";
import type { ProjectTerms } from "../../contract/workshop/project.ts";
import type { Modifier, Stat } from "../../rules/index.ts";
import type { Occasion } from "../effects/bearing.ts";
import type { Approved } from "./project.ts";
import type { Skilled } from "./skills.ts";
import type { Weapon } from "./weapons.ts";

// A roll is planned from a player's own view of the game, by the browser and by the table alike. So a preview is
// always what the table will do, and no cost or refusal can depend on a secret.

/** What is being rolled for. */
export type Roll =
  | { readonly kind: "task"; readonly terms: TermsView; readonly retry: boolean }
  /** fight.wait: one that was `readied` meets its foe on the move, wherever the foe stood until then. */
  | { readonly kind: "attack"; readonly attack: AttackOrder; readonly readied?: boolean }
  | {
      readonly kind: "defence";
      readonly strike: Pick<EntryOf<"strike">, "id" | "terms" | "modifiers" | "surprise" | "drawnFromId" | "opposed">;
    }
  | { readonly kind: "initiative" }
  | { readonly kind: "craft"; readonly project: Approved }
  /** `modifiers` are those of the `blocked` deed. */
  | {
      readonly kind: "intercept";
      readonly entryId: string;
      readonly npcId: string;
      readonly modifiers: readonly Modifier[];
    }
  | { readonly kind: "draw"; readonly entryId: string; readonly npcId: string }
  | { readonly kind: "chase"; readonly npcId: string; readonly goal: "catch" | "escape" }
  | { readonly kind: "first-aid"; readonly patientId: string; readonly stat: Stat; readonly points: number };

export interface Roller {
  readonly view: GameView;
  readonly sceneId: string;
  readonly character: CharacterView & { readonly sheet: Sheet };
}

/** A roll's circumstances, before the player commits anything. */
export interface Frame {
  readonly kind: Roll["kind"];
  /** As the player knows them: the difficulty is null unless open, and no circumstance is secret. */
  readonly terms: TermsView;
  readonly retry: boolean;
  /** Skills on the sheet that plainly apply. They count unless the player sets them aside. */
  readonly skills: readonly string[];
  /** craft.requirements: the least that the skills claimed must come to. */
  readonly leastSkill: ProjectTerms["skill"];
  /** What the roll is to the character's own effects. */
  readonly occasion: Occasion;
  /** What runs on the NPC that it is against, and what the roll is to that. */
  readonly foe: { readonly effects: readonly RunningEffect[]; readonly occasion: Occasion };
  /** What the rules give on the character's side, and on the other's. Surprise suppresses only the first. */
  readonly own: readonly Modifier[];
  readonly theirs: readonly Modifier[];
  readonly surprised: boolean;
  readonly opposed: number | null;
  readonly attack: {
    readonly weapon: Weapon;
    readonly ranged: boolean;
    /** gravity.low: the damage that `weapon` has lost. */
    readonly lightened: number;
    readonly reach: Extract<Purpose, { kind: "attack" }>["reach"];
    readonly order: AttackOrder;
    readonly waivesReach: boolean;
  } | null;
}

/** What one kind of roll has of its own. */
export interface Particulars extends Pick<Frame, "terms">, Partial<Omit<Frame, "terms" | "skills">> {
  /** The names of those among some skills or tasks that plainly apply. */
  readonly applying?: (skilled: Skilled) => string[];
}

/** How a roll is made with others: the player's choice, or for a held roll now released, what came together. */
export type Together =
  Team | { readonly kind: "released"; readonly with: JointKind | null; readonly helpIds?: readonly string[] } | null;
