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
  WandSparkles,
} from "lucide-react";
import type { ReactNode } from "react";
import type { GameView } from "../../../contract/game/views.ts";
import { movementRefusal } from "../../../referee/rolls/own-task.ts";
import { usableItems } from "../../characters/items/carried.ts";
import { HandOverDrawer } from "../../characters/items/HandOverDrawer.tsx";
import { UseItemDrawer } from "../../characters/items/UseItemDrawer.tsx";
import { AttackDrawer } from "../../fight/attack/AttackDrawer.tsx";
import { WaitDrawer } from "../../fight/attack/WaitDrawer.tsx";
import { ChaseDrawer } from "../../fight/ChaseDrawer.tsx";
import { FirstAidDrawer } from "../../fight/FirstAidDrawer.tsx";
import { FoeDrawer } from "../../fight/FoeDrawer.tsx";
import { HelpDrawer } from "../../fight/HelpDrawer.tsx";
import { RecoverDrawer } from "../../fight/RecoverDrawer.tsx";
import { StandByDrawer } from "../../fight/StandByDrawer.tsx";
import { castOf } from "../../game/people.ts";
import { ActionTaskDrawer } from "../../world/ActionTaskDrawer.tsx";
import { StandardActionsDrawer } from "../../world/StandardActionsDrawer.tsx";
import { AbilityDrawer } from "./AbilityDrawer.tsx";
import { type Acting, knownNpcs } from "./acting.ts";
import { OwnTaskDrawer } from "./OwnTaskDrawer.tsx";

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
  debilitated: ["recover", "hand", "pass"],
} as const satisfies Record<string, readonly Action[]>;

/** An action's form, or null if there is nothing or nobody to do it with. */
export function formOf(action: Action, acting: Acting, view: GameView, fighting: boolean): ReactNode {
  const npcs = knownNpcs(view.npcs);
  const [npc] = npcs;
  const [ability] = acting.character.sheet.abilities;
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
