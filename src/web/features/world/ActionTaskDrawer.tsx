import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { Action, Heading } from "../../../contract/world/action.ts";
import { fightingFirst } from "../../../referee/fights/combatants.ts";
import { isUsable, itemName } from "../../../referee/rolls/items.ts";
import { ownTerms, statOf } from "../../../referee/rolls/own-task.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { plainTerms } from "../../../referee/rolls/terms.ts";
import { MOVE, moved, STANDARD_ACTIONS } from "../../../rules/index.ts";
import { termsText, useWording } from "../../kit/entries/wording.ts";
import { actionName, metresText } from "../../kit/entries/working.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { type Acting, Foreseen, knownNpcs, useAction } from "../../kit/forms/acting.tsx";
import { foesFacing } from "../../kit/game/foes.ts";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { binder, byName, Checkbox, SelectField, TextField } from "../../ui/Field.tsx";
import { ActionFields, firstAction, lacksMetres } from "./ActionFields.tsx";
import { Covered } from "./terrain.tsx";

/** In a fight, a move starts out headed for the first foe that is not yet at hand. */
function firstAim(kind: Action["kind"], roller: Roller): Aim {
  const action = firstAction(kind);
  const foe = foesFacing(roller).find(({ status, distance }) => status === "fighting" && distance !== "immediate");
  const heading = foe ? { npcId: foe.npc.id, closer: true } : null;
  return { action: "heading" in action ? { ...action, heading } : action, npcId: null };
}

/** A standard action or a move: rolled at once if its difficulty is already set, and otherwise proposed to the GM. */
export function ActionTaskDrawer({ kind, ...acting }: Acting & { kind: Action["kind"] }): ReactNode {
  const { t } = useTranslation();
  const wording = useWording();
  const { scene, character, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const [aim, setAim] = useState(() => firstAim(kind, roller));
  const [typed, setTyped] = useState("");
  const [askFirst, setAskFirst] = useState(false);
  const [audience, setAudience] = useState<Audience>("everyone");

  const { action, npcId } = aim;
  const name = kind === "move" ? t("forms.act.longMove.title") : actionName(kind, t);
  const unmeasured = lacksMetres(action);
  const usualTitle = "metres" in action && !unmeasured ? `${name} ${metresText(action.metres, wording)}` : name;
  const task = { title: typed.trim() || usualTitle, stat: statOf(action), action };
  const unrated = { ...plainTerms(task.title, task.stat, null), action: unmeasured ? null : action };
  const own = unmeasured ? unrated : ownTerms(roller, { ...task, npcId });
  const proposing = "code" in own && own.code === "needs-rating";
  const refusal = "code" in own && !proposing ? own : null;
  const terms = "code" in own ? unrated : own;
  const body = { ...task, ...turn, audience };
  const about = proposing ? t("forms.act.propose.detail") : t(`world.action.${kind}`);
  return (
    <CommitmentDrawer
      title={name}
      subtitle={terms === unrated ? about : termsText(terms, t)}
      roller={roller}
      roll={{ kind: "task", terms, retry: false }}
      start={{ team: acting.team ?? null }}
      settled={settled}
      proposing={proposing}
      missing={unmeasured ? t("world.form.needsMetres") : refusal ? name : undefined}
      narrated
      onCommit={(send, { commitment, team, narration }) =>
        proposing
          ? send("propose-task", { ...body, askFirst, commitment, team, narration })
          : send("attempt-task", { ...body, npcId, commitment, team, narration })
      }
      onClose={onClose}
      options={
        <>
          {proposing && (
            <Checkbox name="askFirst" label={t("forms.askFirst")} value={askFirst} onChange={setAskFirst} />
          )}
          <AudienceFold scene={scene} value={audience} onChange={setAudience} except={character.id} />
        </>
      }
    >
      <AimFields roller={roller} value={aim} onChange={setAim} />
      <ActionFields {...binder(aim, setAim)("action")} />
      {kind === "move" && <Covered roller={roller} metres={MOVE.longMetres} />}
      <Foreseen refusal={refusal} />
      <TextField
        name="title"
        label={t("world.form.what", { name: character.name })}
        placeholder={usualTitle}
        value={typed}
        onChange={setTyped}
      />
    </CommitmentDrawer>
  );
}

/** An action, and the NPC or object that it is done to. */
interface Aim {
  readonly action: Action;
  readonly npcId: string | null;
}

interface AimProps {
  readonly roller: Roller;
  readonly value: Aim;
  readonly onChange: (aim: Aim) => void;
}

/** What only the player says of an action: what it is done to, which way it goes, or whether a ride is tricky. */
function AimFields(props: AimProps): ReactNode {
  const { t } = useTranslation();
  const { roller, value, onChange } = props;
  const { action } = value;
  switch (action.kind) {
    case "move":
    case "push":
      return (
        <HeadingField
          roller={roller}
          value={action.heading}
          onChange={(heading) => onChange({ ...value, action: { ...action, heading } })}
        />
      );
    case "ride":
      return (
        <Checkbox
          name="action.tricky"
          label={t("world.form.tricky")}
          value={action.tricky}
          onChange={(tricky) => onChange({ ...value, action: { ...action, tricky } })}
        />
      );
    case "resist":
      return null;
    default:
      return STANDARD_ACTIONS[action.kind].from === "level" && <TargetField {...props} />;
  }
}

function TargetField({ roller: { view, character }, value: { action, npcId }, onChange }: AimProps): ReactNode {
  const { t } = useTranslation();
  const itemId = "itemId" in action ? action.itemId : null;
  const npcs = knownNpcs(fightingFirst(view)).filter(({ id, fallen }) => id === npcId || !fallen);
  const items = ("itemId" in action ? (character.items ?? []) : []).filter(
    (item) => item.id === itemId || (action.kind === "identify" ? !item.identified : isUsable(item)),
  );
  if (npcs.length + items.length === 0 && (npcId ?? itemId) === null) return null;
  const choose = (id: string | null): Aim => {
    const carried = items.some((item) => item.id === id);
    return {
      action: "itemId" in action ? { ...action, itemId: carried ? id : null } : action,
      npcId: carried ? null : id,
    };
  };
  return (
    <SelectField
      name="npcId"
      label={t("world.form.target")}
      options={[
        { value: null, label: t("world.form.other") },
        ...items.map((item) => ({
          value: item.id,
          label: t("world.form.carried", { name: itemName(item) || t("world.form.unknown") }),
        })),
        ...byName(npcs),
      ]}
      value={itemId ?? npcId}
      onChange={(id) => onChange(choose(id))}
    />
  );
}

interface HeadingProps {
  readonly roller: Roller;
  readonly value: Heading | null;
  readonly onChange: (heading: Heading | null) => void;
}

const keyOf = (heading: Heading | null): string | null => heading && `${heading.npcId} ${heading.closer}`;

/** Outside a fight nobody keeps distances, so there is nothing to ask. */
function HeadingField({ roller, value, onChange }: HeadingProps): ReactNode {
  const { t } = useTranslation();
  const ways = foesFacing(roller).flatMap(({ npc, distance, status }) =>
    [true, false].flatMap((closer) => {
      const heading = { npcId: npc.id, closer };
      const open = status === "fighting" && moved(distance, closer ? -1 : 1) !== distance;
      const words = { name: npc.name, distance: t(`words.distance.${distance}`) };
      const label = t(closer ? "world.form.toward" : "world.form.away", words);
      return open || keyOf(heading) === keyOf(value) ? [{ heading, value: keyOf(heading), label }] : [];
    }),
  );
  if (ways.length === 0) return null;
  return (
    <SelectField
      name="action.heading"
      label={t("world.form.heading")}
      options={[...ways, { value: null, label: t("world.form.nowhere") }]}
      value={keyOf(value)}
      onChange={(key) => onChange(ways.find((way) => way.value === key)?.heading ?? null)}
    />
  );
}
