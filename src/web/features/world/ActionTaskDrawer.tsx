import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { Action } from "../../../contract/world/action.ts";
import { ownTerms, statOf } from "../../../referee/rolls/own-task.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { plainTerms } from "../../../referee/rolls/terms.ts";
import { MOVE } from "../../../rules/index.ts";
import { termsText, useWording } from "../../kit/entries/wording.ts";
import { actionName, metresText } from "../../kit/entries/world.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { type Acting, Foreseen, useAction } from "../../kit/forms/acting.tsx";
import { foesFacing } from "../../kit/game/foes.ts";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { binder } from "../../ui/binder.ts";
import { Checkbox } from "../../ui/Choice.tsx";
import { TextField } from "../../ui/Field.tsx";
import { ActionFields, firstAction, lacksMetres } from "./ActionFields.tsx";
import { type Aim, AimFields } from "./AimFields.tsx";
import { Covered } from "./Covered.tsx";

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
