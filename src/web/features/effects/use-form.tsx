import { CircleHelp, Swords, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { AttackOrder } from "../../../contract/fights/fight.ts";
import type { CommandBody } from "../../../contract/game/commands.ts";
import type { GameView, SceneView } from "../../../contract/game/views.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { isSameSource, type Source } from "../../../referee/effects/sources.ts";
import { choosesAtUse, needsRoll, setOffByUse } from "../../../referee/effects/use.ts";
import { fightAt, fightingFirst, standingIn } from "../../../referee/fights/combatants.ts";
import { weaponsOf } from "../../../referee/rolls/weapons.ts";
import { type Effect, recipientOf, STATS } from "../../../rules/index.ts";
import { type CharacterWithSheet, castOf } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { useAnswering } from "../../kit/decisions/answer.tsx";
import { ChoiceField } from "../../kit/effects/ChoiceField.tsx";
import { effectSentence } from "../../kit/effects/sentence.ts";
import { Lines } from "../../kit/entries/Card.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { knownNpcs } from "../../kit/forms/acting.tsx";
import { CharacterPills, StatChoice } from "../../kit/forms/choices.tsx";
import { Button } from "../../ui/Button.tsx";
import { binder, byName, Checkbox, NumberField, SelectField, TextField } from "../../ui/Field.tsx";
import { capital } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { blankLasting, LastingFields } from "./LastingFields.tsx";

type Use = Pick<
  CommandBody<"use-ability">,
  "note" | "audience" | "targetId" | "areaIds" | "chosen" | "restore" | "lasting"
>;

const BLANK: Omit<Use, "note" | "audience" | "targetId"> = { areaIds: [], chosen: {}, restore: null, lasting: null };

interface Using {
  readonly scene: SceneView;
  readonly user: CharacterWithSheet;
  /** Its name as the players know it. */
  readonly name: string;
  /** Null for an unidentified item. */
  readonly source: Source | null;
  readonly onClose: () => void;
}

interface UseForm {
  readonly use: Use;
  /** Something that it needs has not been chosen. */
  readonly incomplete: boolean;
  readonly fields: ReactNode;
  /** The attack's form, which takes this one's place once its user has chosen to attack. */
  readonly instead: ReactNode;
}

function isHarmful(effect: Effect): boolean {
  if (effect.kind === "condition") return effect.name !== "named" || (effect.effects ?? []).some(isHarmful);
  return effect.kind === "harm" || ("amount" in effect && String(effect.amount).startsWith("-"));
}

/** It would heal its user now, in a Pool that lacks nothing. */
function healsInVain(effect: Effect, user: CharacterWithSheet, { targetId, chosen }: Use): boolean {
  if (effect.kind !== "heal" || effect.eachRound) return false;
  const recipient = recipientOf(effect);
  if (recipient !== "holder" && (recipient !== "target" || targetId !== null)) return false;
  const { pools, maxPools } = figured(user);
  const named = effect.stat ?? chosen.stat;
  return STATS.every((stat) => (named && stat !== named) || pools[stat] >= maxPools[stat]);
}

/** A failed defence wounds once its die is kept, which acting does. */
function awaitsBlow({ decisions }: Pick<GameView, "decisions">, characterId: string): boolean {
  return decisions.some(
    ({ kind, entry }) =>
      kind === "reroll" &&
      entry.kind === "task" &&
      entry.purpose.kind === "defence" &&
      entry.outcome === "failure" &&
      entry.characterId === characterId,
  );
}

/** The form for an ability or an item that needs no roll. It asks only what its effects leave open. */
export function useUseForm({ scene, user, name, source, onClose }: Using): UseForm {
  const wording = useWording();
  const { t } = wording;
  const { view } = useWholeTable();
  const { ActDrawer } = useAnswering();
  const [weapon, setWeapon] = useState<AttackOrder["weapon"]>();
  const key = source?.itemId ?? name;
  const [draft, setDraft] = useState<Partial<Use> & { key: string }>({ key });

  const effects = setOffByUse(source?.effects);
  const aimed = effects.filter((effect) => recipientOf(effect) === "target" && !needsRoll(effect));
  const harmful = aimed.some(isHarmful);
  const area = effects.some((effect) => recipientOf(effect) === "area");
  const fight = fightAt(view, scene.id);
  const foe = harmful && fight ? knownNpcs(standingIn(view, fight))[0] : undefined;
  // Whom it is for and what was chosen belong to one ability or item, and the words and readers to any.
  const { note = "", audience = "everyone" } = draft;
  const { key: _key, ...kept } = draft.key === key ? draft : { key };
  const use: Use = { ...BLANK, note, audience, targetId: foe?.id ?? null, ...kept };
  const change = (changed: Use): void => setDraft({ ...changed, key });
  const field = binder(use, change);

  const everyone = [...castOf(view, scene), ...knownNpcs(fightingFirst(view))];
  const asked = [...new Set(effects.flatMap((effect) => choosesAtUse(effect) ?? []))];
  const needed = effects.flatMap((effect) => (effect.kind === "heal" ? [] : (choosesAtUse(effect) ?? [])));
  const target = (
    <SelectField
      name="targetId"
      label={t("uses.use.target")}
      none={harmful ? t("uses.use.choose") : user.name}
      options={byName(everyone.filter(({ id }) => harmful || id !== user.id))}
      value={use.targetId}
      onChange={(targetId) => change({ ...use, targetId, restore: null })}
    />
  );
  const scale = { level: source?.level ?? 0, tier: user.sheet.tier };
  const ruled = effects.length === 0 ? !use.restore && !use.lasting : effects.some(needsRoll);
  const attack = source && weaponsOf(user).find((each) => isSameSource(each.weapon.source, source));
  const noteField = <TextField label={t("uses.use.note")} {...field("note")} />;
  const fields = (
    <>
      <Lines lines={effects.map(({ when: _used, ...effect }) => capital(effectSentence(effect, wording, scale)))} />
      {effects.length === 0 && !!source?.effects?.length && <p>{t("uses.use.needless")}</p>}
      {(ruled || !source) && <Notice icon={CircleHelp}>{t(source ? "uses.use.ruled" : "uses.use.unknown")}</Notice>}
      {attack && (
        <Button icon={Swords} onClick={() => setWeapon(attack.order)}>
          {t("uses.use.attack", { name })}
        </Button>
      )}
      {(aimed.length > 0 || !source) && target}
      {area && <CharacterPills label={t("uses.use.area")} characters={everyone} {...field("areaIds")} />}
      {asked.map((of) => (
        <ChoiceField
          key={of}
          of={of}
          sheet={user.sheet}
          name={`chosen.${of}`}
          label={t(`uses.use.chosen.${of}`)}
          hint={needed.includes(of) ? undefined : t("uses.use.neediest")}
          value={use.chosen[of] ?? ""}
          onChange={(chosen) => change({ ...use, chosen: { ...use.chosen, [of]: chosen || undefined } })}
        />
      ))}
      {effects.some((effect) => healsInVain(effect, user, use)) && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t(awaitsBlow(view, user.id) ? "uses.use.blowFirst" : "uses.use.full", { name: user.name })}
        </Notice>
      )}
      {effects.length === 0 && noteField}
      <div>
        {effects.length > 0 && <Fold label={t("uses.use.say")}>{noteField}</Fold>}
        {effects.length === 0 && source && (
          <Fold label={t("forms.ability.effects")}>
            {target}
            <ByHand name={name} onNpc={view.npcs.some(({ id }) => id === use.targetId)} use={use} onChange={change} />
          </Fold>
        )}
        <AudienceFold scene={scene} except={user.id} value={use.audience} onChange={field("audience").onChange} />
      </div>
    </>
  );
  const incomplete =
    (harmful && use.targetId === null) || (area && use.areaIds.length === 0) || needed.some((of) => !use.chosen[of]);
  const instead = weapon && <ActDrawer scene={scene} characterId={user.id} weapon={weapon} onClose={onClose} />;
  return { use, incomplete, fields, instead };
}

interface ByHandProps {
  readonly name: string;
  readonly onNpc: boolean;
  readonly use: Use;
  readonly onChange: (use: Use) => void;
}

/** Healing or a modifier, for what has no effects written on it. */
function ByHand({ name, onNpc, use, onChange }: ByHandProps): ReactNode {
  const { t } = useTranslation();
  const { restore, lasting } = use;
  const field = binder(use, onChange);
  const restoreField = restore && binder(restore, field("restore").onChange, "restore");
  return (
    <>
      {!onNpc && (
        <Checkbox
          name="restore"
          label={t("forms.ability.restores")}
          value={restore !== null}
          onChange={(ticked) => onChange({ ...use, restore: ticked ? { stat: "might", points: 1 } : null })}
        />
      )}
      {restoreField && (
        <>
          <StatChoice label={t("words.pool")} {...restoreField("stat")} />
          <NumberField label={t("forms.ability.points")} {...restoreField("points")} />
        </>
      )}
      <Checkbox
        name="lasting"
        label={t("forms.ability.lasts")}
        value={lasting !== null}
        onChange={(ticked) => onChange({ ...use, lasting: ticked ? blankLasting(name) : null })}
      />
      {lasting && <LastingFields {...field("lasting")} value={lasting} />}
    </>
  );
}
