import { EyeOff, HeartCrack, HeartPulse, Lock, Pencil } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../../contract/game/views.ts";
import { armorOf, type Bearer, figured } from "../../../../referee/effects/figures.ts";
import { merge } from "../../../client/drafts/merge.ts";
import { useGame, useTable } from "../../../client/table.tsx";
import { ForGm, Words } from "../../../kit/entries/Card.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { recoveryLength } from "../../../kit/game/clock.ts";
import { Pools } from "../../../kit/game/Pools.tsx";
import { RuleChip } from "../../../kit/rules/RuleChip.tsx";
import { Chip } from "../../../ui/Chip.tsx";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { TextArea } from "../../../ui/Field.tsx";
import { useFormat } from "../../../ui/format.ts";
import { LongText } from "../../../ui/LongText.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { StandingOrders } from "../../absence/StandingOrders.tsx";
import { OpenChoices } from "../../effects/Choices.tsx";
import { EffectChips } from "../../effects/EffectChips.tsx";
import { Inventory } from "../../items/Inventory.tsx";
import { Advancement } from "../growth/Advancement.tsx";
import { SheetSuggestions } from "../suggestions/SuggestionsNotice.tsx";
import styles from "./CharacterSheet.module.css";
import { Lists } from "./Lists.tsx";
import { Provenance } from "./Provenance.tsx";

const Companions = lazy(async () => (await import("../../companions/Companions.tsx")).Companions, ["companions"]);

/** As much of a character as the viewer may see. */
export function CharacterSheet({ character }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const { id, description, sheet, recoveriesLeft } = character;
  const { gm } = useTable();
  const review = useGame(
    ({ view }) => view.decisions.find(({ entry }) => entry.kind === "review" && entry.character.id === id)?.entry,
  );
  return (
    <>
      <LongText className={description ? "story" : "soft"}>{description || t("characters.noDescription")}</LongText>
      <EffectChips holder={character} />
      {sheet && <OpenChoices character={{ ...character, sheet }} />}
      {review?.kind === "review" && <Provenance guided={review.guided} />}
      <p className="unprinted">
        <Chip tone={sheet ? "secret" : "plain"} icon={Lock}>
          {t("characters.private")}
        </Chip>
      </p>
      {sheet && <SheetSuggestions character={{ ...character, sheet }} />}
      {sheet && <Numbers {...character} sheet={sheet} rested={recoveriesLeft === 0} />}
      {sheet && (
        <div className={styles.lists}>
          <Lists sheet={sheet} savable={gm} />
          <Inventory character={{ ...character, sheet }} />
          <Advancement character={{ ...character, sheet }} />
        </div>
      )}
      <Suspense>
        <Companions character={character} />
      </Suspense>
      <GmNotes character={character} />
      <StandingOrders character={character} />
    </>
  );
}

/** With all that effects add to them. */
export function Numbers({ rested, ...bearer }: Bearer & { rested: boolean }): ReactNode {
  const sheet = figured(bearer);
  const { t } = useTranslation();
  const format = useFormat();
  const concept = [sheet.type, sheet.descriptor, sheet.focus].filter(Boolean).join(" · ");
  const figures = [
    [t("characters.sheet.tier"), sheet.tier],
    [t("words.effort"), sheet.effort],
    [t("words.armor"), armorOf(bearer)],
    [t("words.xp"), sheet.xp],
    [t("characters.sheet.money"), sheet.money],
  ] as const;
  return (
    <div className="card stack">
      {concept && <p className={styles.concept}>{concept}</p>}
      <Pools sheet={sheet} edge={sheet.edge} />
      <div className="row">
        {sheet.track !== "hale" && (
          <RuleChip rule="damage.track" tone="waiting" icon={HeartCrack}>
            {t(`words.track.${sheet.track}`)}
          </RuleChip>
        )}
        <RuleChip rule="damage.recovery" icon={HeartPulse}>
          {rested
            ? t("characters.rested")
            : t("characters.recoveries", { used: sheet.recoveries, next: recoveryLength(sheet.recoveries, t) })}
        </RuleChip>
      </div>
      <dl className={styles.figures}>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt className="soft">{label}</dt>
            <dd>{format.number(value)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** They stay off paper, as a printed sheet is for handing to its player. */
function GmNotes({ character: { id, gmNotes } }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  if (gmNotes === null) return null;
  return (
    <div className="unprinted">
      <ForGm label={t("characters.gmNotes.title")}>
        <Words>{gmNotes}</Words>
        <p>
          <DrawerButton
            look="quiet"
            icon={Pencil}
            opens={(close) => <NotesDrawer characterId={id} notes={gmNotes} onClose={close} />}
          >
            {t("characters.gmNotes.write")}
          </DrawerButton>
        </p>
      </ForGm>
    </div>
  );
}

function NotesDrawer({
  characterId,
  notes,
  onClose,
}: {
  characterId: string;
  notes: string;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const now = useGame(({ view }) => view.characters.find(({ id }) => id === characterId)?.gmNotes ?? notes);
  // Another device may write in them while this is open.
  const [typed, setTyped] = useState({ over: notes, text: notes });
  const gmNotes = merge(typed.over, typed.text, now);
  return (
    <CommandDrawer
      title={t("characters.gmNotes.title")}
      action={t("common.save")}
      icon={EyeOff}
      onSend={(send) => send("set-gm-notes", { characterId, gmNotes })}
      onClose={onClose}
    >
      <TextArea
        name="gmNotes"
        label={t("characters.sheet.notes")}
        hint={t("characters.gmNotes.hint")}
        value={gmNotes}
        onChange={(text) => setTyped({ over: now, text })}
      />
    </CommandDrawer>
  );
}
