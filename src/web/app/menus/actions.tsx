import {
  BedDouble,
  BriefcaseMedical,
  Crosshair,
  FastForward,
  Footprints,
  Gem,
  Gift,
  HandHelping,
  Lightbulb,
  ListChecks,
  type LucideIcon,
  Megaphone,
  Rabbit,
  Rocket,
  ShieldHalf,
  SkipForward,
  Swords,
  Timer,
  Vault,
  WandSparkles,
} from "lucide-react";
import type { ReactNode } from "react";
import type { GameView } from "../../../contract/game/views.ts";
import { maxPoolsOf } from "../../../referee/effects/figures.ts";
import { setOffByUse } from "../../../referee/effects/use.ts";
import { movementRefusal } from "../../../referee/rolls/own-task.ts";
import { STATS } from "../../../rules/index.ts";
import { castOf } from "../../client/people.ts";
import { AttackDrawer } from "../../features/fights/attack/AttackDrawer.tsx";
import { WaitDrawer } from "../../features/fights/attack/WaitDrawer.tsx";
import { ChaseDrawer } from "../../features/fights/ChaseDrawer.tsx";
import { FoeDrawer } from "../../features/fights/FoeDrawer.tsx";
import { StandByDrawer } from "../../features/fights/StandByDrawer.tsx";
import { usableItems } from "../../features/items/carried.tsx";
import { HandOverDrawer } from "../../features/items/HandOverDrawer.tsx";
import { StashDrawer } from "../../features/items/StashDrawer.tsx";
import { UseItemDrawer } from "../../features/items/UseItemDrawer.tsx";
import { FirstAidDrawer } from "../../features/recovery/FirstAidDrawer.tsx";
import { RecoverDrawer } from "../../features/recovery/RecoverDrawer.tsx";
import { AbilityDrawer } from "../../features/tasks/AbilityDrawer.tsx";
import { OwnTaskDrawer } from "../../features/tasks/OwnTaskDrawer.tsx";
import { HelpDrawer } from "../../features/teamwork/HelpDrawer.tsx";
import { ActionTaskDrawer } from "../../features/world/ActionTaskDrawer.tsx";
import { StandardActionsDrawer } from "../../features/world/StandardActionsDrawer.tsx";
import { type Acting, knownNpcs } from "../../kit/forms/acting.tsx";

export const ACTION_ICONS = {
  attack: Swords,
  guard: ShieldHalf,
  help: HandHelping,
  ability: WandSparkles,
  item: Gem,
  move: Footprints,
  longMove: FastForward,
  push: Rocket,
  distract: Megaphone,
  wait: Timer,
  chase: Rabbit,
  recover: BedDouble,
  firstAid: BriefcaseMedical,
  hand: Gift,
  stash: Vault,
  standard: ListChecks,
  against: Crosshair,
  propose: Lightbulb,
  pass: SkipForward,
} as const satisfies Record<string, LucideIcon>;

export type Action = keyof typeof ACTION_ICONS;

/** What is on offer in each circumstance, the likeliest first. */
export const ACTIONS = {
  fighting: Object.keys(ACTION_ICONS) as Action[],
  free: [
    "standard",
    "against",
    "propose",
    "ability",
    "item",
    "hand",
    "stash",
    "help",
    "recover",
    "firstAid",
    "attack",
    "chase",
    "longMove",
    "push",
  ],
  /** team.complement: those that are rolled. */
  joining: ["standard", "against", "propose", "attack", "chase", "firstAid"],
  /** damage.track */
  debilitated: ["recover", "hand", "stash", "pass"],
} as const satisfies Record<string, readonly Action[]>;

/** The few that fit a character's moment, in the order in which they lead the menu. */
export function fitting({ sheet, recoveriesLeft, drift, ...bearer }: Acting["character"], fighting: boolean): Action[] {
  const maxPools = maxPoolsOf({ ...bearer, sheet });
  const hurt = sheet.track !== "hale" || STATS.some((stat) => 2 * sheet.pools[stat] <= maxPools[stat]);
  const pressing: Action[] = [];
  if (drift) pressing.push("push");
  if (hurt && recoveriesLeft) pressing.push("recover");
  return fighting ? ["attack", ...pressing, "ability", "guard"] : [...pressing, "propose", "against", "ability"];
}

/** An action's form, or null if there is nothing or nobody to do it with. */
export function formOf(action: Action, acting: Acting, view: GameView, fighting: boolean): ReactNode {
  const npcs = knownNpcs(view.npcs);
  const [npc] = npcs;
  const { abilities } = acting.character.sheet;
  // Not one that counts by itself or joins a roll, while there is one that is meant to be used.
  const ability =
    abilities.find(({ effects, cost }) => (effects?.length ? setOffByUse(effects).length > 0 : cost > 0)) ??
    abilities[0];
  const [item] = usableItems(acting.character);
  const company = castOf(view, acting.scene).length > 1;
  const may = (kind: "move" | "push"): boolean =>
    movementRefusal({ view, sceneId: acting.scene.id, character: acting.character }, kind) === null;
  switch (action) {
    case "attack":
      return npc || company ? <AttackDrawer {...acting} /> : null;
    case "guard":
    case "pass":
      return fighting ? <StandByDrawer {...acting} kind={action} /> : null;
    case "help":
      return company ? <HelpDrawer {...acting} /> : null;
    case "ability":
      return ability ? <AbilityDrawer {...acting} first={ability} /> : null;
    case "longMove":
      return may("move") ? <ActionTaskDrawer {...acting} kind="move" /> : null;
    case "push":
      return may("push") ? <ActionTaskDrawer {...acting} kind="push" /> : null;
    case "standard":
      return <StandardActionsDrawer {...acting} />;
    case "move":
      return may("move") ? <FoeDrawer {...acting} kind={action} /> : null;
    case "distract":
      return <FoeDrawer {...acting} kind={action} />;
    case "item":
      return item ? <UseItemDrawer {...acting} first={item} /> : null;
    case "hand":
      return company ? <HandOverDrawer {...acting} /> : null;
    case "stash":
      return <StashDrawer {...acting} />;
    case "wait":
      return <WaitDrawer {...acting} />;
    case "chase":
      return npcs.some(({ kind, fallen }) => kind === "creature" && !fallen) ? <ChaseDrawer {...acting} /> : null;
    case "recover":
      return <RecoverDrawer {...acting} />;
    case "firstAid":
      return <FirstAidDrawer {...acting} />;
    case "against":
      return npc ? <OwnTaskDrawer {...acting} against={npc} /> : null;
    case "propose":
      return <OwnTaskDrawer {...acting} />;
  }
}
