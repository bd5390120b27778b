import { Dices, Hourglass, Send as SendIcon, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Done } from "../../../contract/site/api.ts";
import { isHopeless } from "../../../referee/rolls/project.ts";
import type { Roll, Roller } from "../../../referee/rolls/roll.ts";
import { type Draft, useDraft } from "../../client/drafts/use-draft.ts";
import { type Sending, useSending } from "../../client/drafts/use-sending.ts";
import { nameOf } from "../../client/people.ts";
import { TextArea } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { ActingDrawer } from "../forms/acting.tsx";
import type { CommandDrawerProps, Send } from "../forms/CommandDrawer.tsx";
import { DraftNotice } from "../forms/DraftNotice.tsx";
import { CommitmentFields } from "./CommitmentFields.tsx";
import { holdText } from "./hold-text.ts";
import type { Start } from "./picks.ts";
import type { RollPreview } from "./preview.ts";
import { useRollLabel } from "./price-text.ts";
import { holdsAbout, TeamFields, type TeamOption, teamKey, teamOptions } from "./TeamFields.tsx";
import { type Committing, useCommitting } from "./use-committing.ts";

interface CommitmentDrawerProps extends Pick<CommandDrawerProps, "title" | "subtitle" | "settled" | "onClose"> {
  readonly roller: Roller;
  readonly roll: Roll;
  readonly start?: Start | null | undefined;
  /** Nothing is rolled or paid until the GM has rated it. */
  readonly proposing?: boolean;
  /** What the button says while one of the caller's own fields is still to be chosen. */
  readonly missing?: string | undefined;
  /** The player may write a few words, which are posted with it. */
  readonly narrated?: boolean;
  readonly onCommit: (send: Send, chosen: RollPreview & { readonly narration: string }) => Promise<Done | null>;
  /** The caller's own fields, above the commitment and below it. */
  readonly children?: ReactNode;
  readonly options?: ReactNode;
}

/** The one form for every roll. */
export function CommitmentDrawer({
  roller,
  roll,
  start,
  proposing = false,
  missing,
  narrated = false,
  onCommit,
  children,
  options,
  ...drawer
}: CommitmentDrawerProps): ReactNode {
  const { t } = useTranslation();
  const narration = useNarration(roller, drawer.title);
  const rollLabel = useRollLabel();
  const committing = useCommitting(roller, roll, start);
  const { chosen, unheeded } = committing;
  const holds = chosen?.plan.teamwork.holds;
  const hopeless = chosen !== null && !holds && isHopeless(chosen);
  const words = narrated && (
    <>
      <TextArea
        name="narration"
        label={t("commitment.narration")}
        hint={t(narration.restored ? "commitment.narrationKept" : "commitment.narrationHint")}
        value={narration.value ?? ""}
        onChange={(text) => narration.write(text || null)}
      />
      {narration.rival && <DraftNotice draft={narration}>{(text) => <p>{text}</p>}</DraftNotice>}
    </>
  );

  async function commit(send: Send): Promise<Done | "gone" | null> {
    if (!chosen) return null;
    return narration.send((key) =>
      onCommit((name, body) => send(name, body, key), { ...chosen, narration: narration.value ?? "" }),
    );
  }

  return (
    <ActingDrawer
      {...drawer}
      character={roller.character}
      action={missing ?? (hopeless ? t("commitment.notYet") : rollLabel(chosen, proposing ? "propose" : undefined))}
      icon={proposing ? SendIcon : holds ? Hourglass : Dices}
      disabled={!chosen || hopeless || unheeded || missing !== undefined}
      draft={narration}
      onSend={commit}
    >
      {/* Words from an earlier visit come first, so that they are never posted unseen. */}
      {narration.restored && words}
      {children}
      <TeamNews {...committing} />
      <CommitmentFields committing={committing}>
        <TeamFold {...committing} />
        {options}
      </CommitmentFields>
      {!narration.restored && words}
    </ActingDrawer>
  );
}

/** The words that go with a roll. They are kept under the form's title until it is sent. */
function useNarration({ view, sceneId, character }: Roller, title: string): Draft<string> & Sending {
  const [name] = useState(`words.${sceneId}.${character.id}.${title}`);
  const draft = useSending(useDraft<string>(view.id, name));
  // It decides where the field stands, which must not change under the caret.
  const [restored, setRestored] = useState(false);
  if (draft.restored && !restored) setRestored(true);
  return { ...draft, restored };
}

// Teamwork is folded away at the foot of a form, but a roll that an ally is holding is shown at the top.

function optionsOf({ roller, frame, picks }: Committing): {
  awaited: TeamOption[];
  rest: TeamOption[];
  atHead: boolean;
} {
  const options = frame ? teamOptions(roller, frame) : [];
  const awaited = options.filter((option) => option.awaited);
  const atHead = awaited.some(({ team }) => teamKey(team) === teamKey(picks.team));
  return { awaited, rest: options.filter((option) => !option.awaited), atHead };
}

function TeamNews(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { roller, frame, chosen } = committing;
  const holds = frame ? holdsAbout(roller, frame) : [];
  const { awaited, atHead } = optionsOf(committing);
  const teamwork = chosen?.plan.teamwork;
  const partners = teamwork?.partners ?? [];
  const names = format.list(partners.map(({ characterId }) => nameOf(roller.view, characterId)));
  const news = [
    ...holds.filter((held) => !partners.includes(held)).map((held) => holdText(roller.view, held, t)),
    teamwork?.option === "gang-up" && !teamwork.holds && t("teamwork.third"),
    partners.length > 0 && t("teamwork.partners", { count: partners.length, names }),
  ];
  const text = news.filter(Boolean).join(" ");
  return (
    <>
      {text && (
        <Notice tone="waiting" icon={Users}>
          {text}
        </Notice>
      )}
      {awaited.length > 0 && <TeamFields {...committing} options={awaited} active={atHead} />}
    </>
  );
}

function TeamFold(committing: Committing): ReactNode {
  const { t } = useTranslation();
  const { frame, picks } = committing;
  const { rest, atHead } = optionsOf(committing);
  // A choice that no longer fits stays here, to say why and to be taken back.
  const active = picks.team !== null && !atHead;
  if (!frame || (rest.length === 0 && !active)) return null;
  return (
    <Fold label={t(frame.attack ? "teamwork.fold.attack" : "teamwork.fold.task")} open={active}>
      <TeamFields {...committing} options={rest} active={active} />
    </Fold>
  );
}
