import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { NpcView } from "../../../contract/game/views.ts";
import { fightingFirst } from "../../../referee/fights/combatants.ts";
import { plainTerms, termsAgainst } from "../../../referee/rolls/terms.ts";
import { STANDARD_ACTIONS, type Stat } from "../../../rules/index.ts";
import { termsText } from "../../kit/entries/wording.ts";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { type Acting, knownNpcs, useAction } from "../../kit/forms/acting.tsx";
import { StatChoice } from "../../kit/forms/choices.tsx";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { byName, Checkbox, SelectField, TextField } from "../../ui/Field.tsx";

/** A task in the player's own words: made at once against an NPC or object, or without one proposed to the GM. */
export function OwnTaskDrawer({ against, ...acting }: Acting & { against?: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { scene, character, onClose } = acting;
  const { roller, turn, settled } = useAction(acting);
  const npcs = knownNpcs(fightingFirst(roller.view));
  const [chosen, setChosen] = useState(against);
  const [title, setTitle] = useState("");
  const [chosenStat, setStat] = useState<Stat>();
  const [askFirst, setAskFirst] = useState(false);
  const [audience, setAudience] = useState<Audience>("everyone");

  // One that the GM has since hidden stays chosen, for the server to refuse, so that the roll goes against no other.
  const targets = !chosen || npcs.some(({ id }) => id === chosen.id) ? npcs : [chosen, ...npcs];
  const npc = targets.find(({ id }) => id === chosen?.id);
  // action.interact: blows have a form of their own, so what is done to a creature here is mostly talk.
  const stat = chosenStat ?? (npc?.kind === "creature" ? STANDARD_ACTIONS.interact.stat : "might");
  const terms = npc ? termsAgainst(npc, null, title, stat) : plainTerms(title, stat, null);
  const task = { ...turn, audience, title, stat };
  return (
    <CommitmentDrawer
      title={t(npc ? "forms.act.against.title" : "forms.act.propose.title")}
      subtitle={npc ? termsText(terms, t) : t("forms.act.propose.detail")}
      roller={roller}
      roll={{ kind: "task", terms, retry: false }}
      start={{ team: acting.team ?? null }}
      settled={settled}
      proposing={!npc}
      narrated
      onCommit={(send, { commitment, team, narration }) =>
        npc
          ? send("attempt-task", { ...task, npcId: npc.id, commitment, team, narration })
          : send("propose-task", { ...task, askFirst, commitment, team, narration })
      }
      onClose={onClose}
      options={
        <>
          {!npc && <Checkbox name="askFirst" label={t("forms.askFirst")} value={askFirst} onChange={setAskFirst} />}
          <AudienceFold scene={scene} value={audience} onChange={setAudience} except={character.id} />
        </>
      }
    >
      {npc && (
        <SelectField
          name="npcId"
          label={t("forms.npc")}
          options={byName(targets)}
          value={npc.id}
          onChange={(npcId) => setChosen(targets.find(({ id }) => id === npcId))}
        />
      )}
      <TextField name="title" label={t("forms.what", { name: character.name })} value={title} onChange={setTitle} />
      <StatChoice name="stat" value={stat} onChange={setStat} />
    </CommitmentDrawer>
  );
}
