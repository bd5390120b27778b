import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Action } from "../../../../contract/world/action.ts";
import { fightingFirst } from "../../../../referee/fights/combatants.ts";
import { difficultyOf, statOf } from "../../../../referee/rolls/own-task.ts";
import { DIFFICULTY_GUIDES, STANDARD_ACTIONS, type StandardAction } from "../../../../rules/index.ts";
import { useTable } from "../../../client/table.tsx";
import { actionName } from "../../../kit/entries/working.ts";
import { SelectField } from "../../../ui/Field.tsx";
import { ActionFields, firstAction } from "../../world/ActionFields.tsx";
import { againstNpc, type RatingDraft } from "./rating.ts";

const KINDS: readonly Action["kind"][] = [
  ...(Object.keys(STANDARD_ACTIONS) as StandardAction[]),
  "move",
  "push",
  "resist",
];

type Guides = typeof DIFFICULTY_GUIDES;
type Guide = { [Kind in keyof Guides]: keyof Guides[Kind] }[keyof Guides];

interface DraftProps {
  readonly value: RatingDraft;
  readonly onChange: (rating: RatingDraft) => void;
}

/** The kind of task, which fills in its stat and leads to its difficulty. A player's can be changed but not dropped. */
export function RatedAction({ required, value, onChange }: DraftProps & { required: boolean }): ReactNode {
  const { t } = useTranslation();
  const { action } = value;
  const own = action && difficultyOf(action);
  return (
    <>
      <SelectField
        name="rating.action"
        label={t("world.rate.kind")}
        hint={action ? t(`world.action.${action.kind}`) : undefined}
        options={[
          ...(required ? [] : [{ value: null, label: t("world.rate.plain") }]),
          ...KINDS.map((kind) => ({ value: kind, label: actionName(kind, t) })),
        ]}
        value={action?.kind ?? null}
        onChange={(kind) => onChange(withAction(value, kind && firstAction(kind)))}
      />
      {action && (
        <ActionFields name="rating.action" value={action} onChange={(to) => onChange(withAction(value, to))} />
      )}
      {own !== null && own > LIMITS.derivedDifficulty && (
        <p className="soft">{t("world.rate.offScale", { difficulty: own })}</p>
      )}
      <DifficultySource value={value} onChange={onChange} />
    </>
  );
}

/** Where a standard action's difficulty comes from: its guide, or the level of an NPC or object. */
export function DifficultySource({ value, onChange }: DraftProps): ReactNode {
  const { t } = useTranslation();
  const npcs = fightingFirst(useTable("npcs", "fights").view);
  const [takenId, setTakenId] = useState<string | null>(null);
  const kind = value.action?.kind;
  const guided = kind === "recall" || kind === "climb" || kind === "ride";
  const guides = guided ? (Object.entries(DIFFICULTY_GUIDES[kind]) as [Guide, number][]) : [];
  const levelled = Object.entries(STANDARD_ACTIONS).some(([each, { from }]) => each === kind && from === "level");
  const taken = npcs.find(({ id, level }) => id === takenId && level === value.difficulty);
  return (
    <>
      {guided && (
        <SelectField
          name="guide"
          label={t("world.rate.guide")}
          none={t("world.rate.byHand")}
          options={guides.map(([guide, at]) => ({ value: at, label: `${at} · ${t(`world.guide.${guide}`)}` }))}
          value={guides.find(([, at]) => at === value.difficulty)?.[1] ?? null}
          onChange={(difficulty) => onChange({ ...value, difficulty: difficulty ?? undefined })}
        />
      )}
      {levelled && npcs.length > 0 && (
        <SelectField
          name="levelOf"
          label={t("world.rate.level")}
          options={[
            { value: null, label: t("tasks.rating.noNpc") },
            ...npcs.map(({ id, name, level, secrets }) => ({
              value: id,
              label: `${level} · ${secrets?.known ? name : t("world.rate.hidden", { name })}`,
            })),
          ]}
          value={value.npcId ?? taken?.id ?? null}
          onChange={(id) => {
            setTakenId(id);
            onChange(
              againstNpc(
                value,
                npcs.find((npc) => npc.id === id),
              ),
            );
          }}
        />
      )}
    </>
  );
}

/** A new kind of action brings its stat, and a distance its difficulty if that can be offered. */
export function withAction(draft: RatingDraft, action: Action | null): RatingDraft {
  if (!action) return { ...draft, action, difficulty: onScale(draft) };
  const stat =
    draft.action?.kind === action.kind && statOf(draft.action) === statOf(action) ? draft.stat : statOf(action);
  const own = difficultyOf(action);
  const difficulty = own === null ? onScale(draft) : own <= LIMITS.derivedDifficulty ? own : undefined;
  return { ...draft, action, stat, difficulty };
}

/** Only a distance takes a task past 10, so such a difficulty goes with it. */
function onScale({ difficulty }: RatingDraft): number | undefined {
  return (difficulty ?? 0) > LIMITS.difficulty ? undefined : difficulty;
}
