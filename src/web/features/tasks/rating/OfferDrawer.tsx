import { Files, Target } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Outcomes } from "../../../../contract/rolls/task.ts";
import { fightAt } from "../../../../referee/fights/combatants.ts";
import { useDraft } from "../../../client/drafts/use-draft.ts";
import { useSending } from "../../../client/drafts/use-sending.ts";
import { castOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { actionName } from "../../../kit/entries/working.ts";
import { AudienceFold } from "../../../kit/forms/AudiencePicker.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { binder, Checkbox, TextArea, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { RatingFields } from "./RatingFields.tsx";
import { RevealField } from "./RevealField.tsx";
import { blankRating, type RatingDraft, ratingOf } from "./rating.ts";

const TAKERS = ["each", "first"] as const;

interface OfferDraft {
  readonly typed: string;
  readonly characterIds: string[];
  readonly takers: (typeof TAKERS)[number];
  readonly terms: RatingDraft;
  readonly audience: Audience;
  readonly outcomes: Record<"success" | "failure", string>;
  readonly reveal?: Outcomes["reveal"];
}

/** Words are what is worth keeping: terms alone, left from another day, would only be taken for the next task's. */
function wordsOf({ typed, outcomes, terms }: OfferDraft): string[] {
  return [typed, outcomes.success, outcomes.failure, terms.armed?.teaser ?? "", terms.armed?.text ?? ""].filter(
    Boolean,
  );
}

/** Closing it keeps what was written, for the next time that a task is offered in this scene. */
export function OfferDrawer({ scene, onClose }: { scene: SceneView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header", "characters", "fights");
  const cast = castOf(view, scene);
  const kept = useSending(useDraft<OfferDraft>(view.id, `offer.${scene.id}`));
  const blank: OfferDraft = {
    typed: "",
    characterIds: cast.length === 1 ? cast.map(({ id }) => id) : [],
    takers: "each",
    terms: blankRating(view.header.settings, "might"),
    audience: "everyone",
    outcomes: { success: "", failure: "" },
    reveal: undefined,
  };
  const [wordless, setWordless] = useState(blank);
  const form = kept.value ?? wordless;
  const change = (changes: Partial<OfferDraft>): void => {
    const next = { ...(kept.latest() ?? wordless), ...changes };
    const worded = wordsOf(next).length > 0;
    if (!worded) setWordless(next);
    if (worded || kept.latest()) kept.write(worded ? next : null);
  };
  const { typed, takers, terms: draft, audience, reveal } = form;
  const outcomes = { ...form.outcomes, ...(reveal && { reveal }) };
  // Someone may have left the scene since the draft was written.
  const characterIds = form.characterIds.filter((id) => cast.some((character) => character.id === id));
  const outcome = binder(form.outcomes, (outcomes) => change({ outcomes }), "outcomes");
  const rating = ratingOf(draft);
  const kindName = draft.action ? actionName(draft.action.kind, t) : "";
  const title = typed.trim() || kindName;
  const nobody = characterIds.length === 0;
  return (
    <CommandDrawer
      title={t("tasks.offer.title")}
      action={t(nobody ? "forms.chooseWhom" : rating ? "tasks.offer.action" : "decisions.chooseDifficulty")}
      icon={Target}
      disabled={nobody || !rating}
      draft={kept}
      onSend={async (send) =>
        rating &&
        kept.send((key) =>
          send("offer-task", { sceneId: scene.id, audience, title, characterIds, takers, rating, outcomes }, key),
        )
      }
      onClose={onClose}
    >
      <DraftNotice draft={kept}>{(rival) => <p>{wordsOf(rival).join(" · ")}</p>}</DraftNotice>
      {kept.restored && (
        <Notice icon={Files}>
          <p>{t("tasks.offer.restored")}</p>
          <Button onClick={() => change(blank)}>{t("forms.draft.discard")}</Button>
        </Notice>
      )}
      <TextField
        name="title"
        label={t("tasks.offer.what")}
        placeholder={kindName}
        value={typed}
        onChange={(typed) => change({ typed })}
      />
      <CharacterPills
        name="characterIds"
        label={t("forms.forWhom")}
        characters={cast}
        value={characterIds}
        onChange={(characterIds) => change({ characterIds })}
      />
      {characterIds.length > 1 && (
        <Choice
          name="takers"
          label={t("tasks.offer.takers")}
          options={TAKERS.map((value) => ({ value, label: t(`tasks.offer.taken.${value}`) }))}
          value={takers}
          onChange={(takers) => change({ takers })}
        />
      )}
      {fightAt(view, scene.id) && (
        <Checkbox
          name="rating.takesAction"
          label={t("tasks.offer.takesAction")}
          hint={t("tasks.offer.takesActionHint")}
          value={draft.takesAction}
          onChange={(takesAction) => change({ terms: { ...draft, takesAction } })}
        />
      )}
      <RatingFields value={draft} onChange={(terms) => change({ terms })} />
      <Fold label={t("ahead.outcomes.write")} open={kept.restored}>
        <p className="soft">{t(draft.sealed ? "ahead.outcomes.sealedHint" : "ahead.outcomes.hint")}</p>
        <TextArea {...outcome("success")} label={t("ahead.outcomes.success")} />
        <RevealField value={reveal} onChange={(reveal) => change({ reveal })} />
        <TextArea {...outcome("failure")} label={t("ahead.outcomes.failure")} />
      </Fold>
      <AudienceFold
        scene={scene}
        value={audience}
        onChange={(audience) => change({ audience })}
        except={characterIds}
      />
    </CommandDrawer>
  );
}
