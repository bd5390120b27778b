import { UserPen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { CharacterView, NpcView, SceneView } from "../../../contract/game/views.ts";
import type { Team } from "../../../contract/rolls/task.ts";
import { actionOf, participantOf } from "../../../referee/options/action.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems, useFieldProblem } from "../../ui/ProblemText.tsx";
import { CommandDrawer, type CommandDrawerProps } from "./CommandDrawer.tsx";

/** The props of every form in which a player starts something. */
export interface Acting {
  readonly scene: SceneView;
  /** As it was when the form opened. */
  readonly character: CharacterWithSheet;
  /** Set when the form was opened to join an ally's roll. */
  readonly team?: Team | null;
  readonly onClose: () => void;
}

/** A character as they now stand, for a form that was opened a while ago. */
export function useRoller(character: CharacterWithSheet, sceneId: string): Roller {
  const { view } = useWholeTable();
  const current = view.characters.find(({ id }) => id === character.id) ?? character;
  return { view, sceneId, character: { ...current, sheet: current.sheet ?? character.sheet } };
}

interface ActionInHand {
  readonly roller: Roller;
  /** The part of a command that says whose action it is. */
  readonly turn: { readonly sceneId: string; readonly characterId: string; readonly decisionId: string | null };
  /** The action that the form was opened for has been spent, so that it cannot use up a later round's. */
  readonly settled: boolean;
}

/** The action that a character had left when the form opened. */
export function useActionId({ view, sceneId, character }: Roller): string | null {
  return useState(actionOf(participantOf(view, sceneId, character))?.id ?? null)[0];
}

export function useAction({ scene, character }: Acting): ActionInHand {
  const roller = useRoller(character, scene.id);
  const decisionId = useActionId(roller);
  return {
    roller,
    turn: { sceneId: scene.id, characterId: character.id, decisionId },
    settled: decisionId !== null && !roller.view.decisions.some(({ id }) => id === decisionId),
  };
}

/** The GM sees every NPC, but a character she plays knows of no more than anyone's. */
export function knownNpcs(npcs: readonly NpcView[]): NpcView[] {
  return npcs.filter(({ secrets }) => secrets?.known !== false);
}

/** A form in which a character does something. */
export function ActingDrawer({
  character,
  children,
  ...drawer
}: CommandDrawerProps & { character: CharacterView }): ReactNode {
  return (
    <CommandDrawer {...drawer}>
      <Behalf character={character} />
      {children}
    </CommandDrawer>
  );
}

/** Tells the GM that the character is somebody else's. */
export function Behalf({ character: { memberId, name } }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  if (memberId === useTable().view.me.id) return null;
  return <Notice icon={UserPen}>{t("decisions.behalf", { name })}</Notice>;
}

/** Why the table would refuse a form as it stands, unless the table has just said the same beside that field. */
export function Foreseen({ refusal }: { refusal: Refusal | null }): ReactNode {
  const told = useFieldProblem(refusal?.field ?? "");
  return refusal && told?.code !== refusal.code && <Problems problems={[refusal]} />;
}
