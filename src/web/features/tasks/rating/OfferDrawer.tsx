import { Target } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { fightAt } from "../../../../referee/fights/combatants.ts";
import { castOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { actionName } from "../../../kit/entries/working.ts";
import { AudienceFold } from "../../../kit/forms/AudiencePicker.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { binder, Checkbox, TextArea, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { RatingFields } from "./RatingFields.tsx";
import { blankRating, ratingOf } from "./rating.ts";

const TAKERS = ["each", "first"] as const;

export function OfferDrawer({ scene, onClose }: { scene: SceneView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header", "characters", "fights");
  const cast = castOf(view, scene);
  const [typed, setTyped] = useState("");
  const [characterIds, setCharacterIds] = useState(cast.length === 1 ? cast.map(({ id }) => id) : []);
  const [takers, setTakers] = useState<(typeof TAKERS)[number]>("each");
  const [draft, setDraft] = useState(blankRating(view.header.settings, "might"));
  const [audience, setAudience] = useState<Audience>("everyone");
  const [outcomes, setOutcomes] = useState({ success: "", failure: "" });
  const outcome = binder(outcomes, setOutcomes, "outcomes");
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
      onSend={async (send) =>
        rating && send("offer-task", { sceneId: scene.id, audience, title, characterIds, takers, rating, outcomes })
      }
      onClose={onClose}
    >
      <TextField name="title" label={t("tasks.offer.what")} placeholder={kindName} value={typed} onChange={setTyped} />
      <CharacterPills
        name="characterIds"
        label={t("forms.forWhom")}
        characters={cast}
        value={characterIds}
        onChange={setCharacterIds}
      />
      {characterIds.length > 1 && (
        <Choice
          name="takers"
          label={t("tasks.offer.takers")}
          options={TAKERS.map((value) => ({ value, label: t(`tasks.offer.taken.${value}`) }))}
          value={takers}
          onChange={setTakers}
        />
      )}
      {fightAt(view, scene.id) && (
        <Checkbox
          name="rating.takesAction"
          label={t("tasks.offer.takesAction")}
          hint={t("tasks.offer.takesActionHint")}
          value={draft.takesAction}
          onChange={(takesAction) => setDraft({ ...draft, takesAction })}
        />
      )}
      <RatingFields value={draft} onChange={setDraft} />
      <Fold label={t("ahead.outcomes.write")}>
        <p className="soft">{t(draft.sealed ? "ahead.outcomes.sealedHint" : "ahead.outcomes.hint")}</p>
        <TextArea {...outcome("success")} label={t("ahead.outcomes.success")} />
        <TextArea {...outcome("failure")} label={t("ahead.outcomes.failure")} />
      </Fold>
      <AudienceFold scene={scene} value={audience} onChange={setAudience} except={characterIds} />
    </CommandDrawer>
  );
}
