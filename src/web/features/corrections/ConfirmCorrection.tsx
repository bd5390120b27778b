import { Dices, Hourglass, PenLine, TriangleAlert, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CommandInput, Previewable } from "../../../contract/game/commands.ts";
import type { Preview } from "../../../contract/game/views.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { EntryCard } from "../../kit/entries/Card.tsx";
import { Button } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import { TextField } from "../../ui/Field.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { Notice } from "../../ui/Notice.tsx";
import type { Submission } from "../../ui/problems.ts";

interface Corrector extends Submission {
  /**
   * Shows what the command would change, asks for a reason, and sends it once confirmed; an edit that is not logged is
   * sent at once. Resolves to whether it was done. If it cannot even be previewed, `problems` says why.
   */
  readonly correct: <Name extends Previewable>(name: Name, body: Draft<Name>) => Promise<boolean>;
}

export function useCorrection(): Corrector {
  const open = useOpenDrawer();
  const { preview, apply, ...submission } = useCorrectionRequests();
  return {
    ...submission,
    correct: async (name, body) => {
      const correction = { name, body };
      const first = await preview(correction);
      if (!first) return false;
      if (!first.card) return apply(correction, "");
      return new Promise((resolve) =>
        open((close) => (
          <ConfirmCorrection
            correction={correction}
            first={first}
            onEnd={(done) => {
              close();
              resolve(done);
            }}
          />
        )),
      );
    },
  };
}

/** A preview without the id and the time of its card, which are new each time. */
function substance({ card, ...rest }: Preview): string {
  return JSON.stringify({ ...rest, card: { ...card, id: null, at: null } });
}

interface ConfirmProps {
  readonly correction: Correction;
  readonly first: Preview;
  readonly onEnd: (done: boolean) => void;
}

function ConfirmCorrection({ correction, first, onEnd }: ConfirmProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { busy, problems, preview, apply } = useCorrectionRequests();
  const [shown, setShown] = useState(first);
  const [reason, setReason] = useState("");

  // Play goes on while the GM reads, so the preview must still hold when she confirms it.
  const confirm = async (): Promise<void> => {
    const current = await preview(correction);
    if (!current) return;
    if (substance(current) !== substance(shown)) setShown(current);
    else if (await apply(correction, reason)) onEnd(true);
  };

  const { card, drawsDie, withdraws, asks, outcome } = shown;
  const listed = (kinds: Preview["asks"]): string =>
    format.list([...new Set(kinds)].map((kind) => t(`corrections.decision.${kind}`)));
  const withdrawn = listed(withdraws);
  // The card tells of an action that comes back, and the GM's own turn follows from the rest.
  const asked = listed(asks.filter((kind) => kind !== "action" && kind !== "npc-turn"));
  return (
    <FormDrawer
      title={t(`corrections.title.${correction.name}`)}
      subtitle={t("corrections.notYet")}
      onClose={() => onEnd(false)}
      action={t("corrections.confirm")}
      busy={busy}
      problems={problems}
      onSubmit={confirm}
      aside={<Button onClick={() => onEnd(false)}>{t("common.back")}</Button>}
    >
      {card && <EntryCard entry={"reason" in card ? { ...card, reason: reason.trim() } : card} />}
      {drawsDie && <Notice icon={Dices}>{t("corrections.drawsDie")}</Notice>}
      {outcome && <Notice icon={PenLine}>{t(`corrections.ahead.${outcome}`)}</Notice>}
      {withdrawn && <Notice icon={Undo2}>{t("corrections.withdraws", { list: withdrawn })}</Notice>}
      {asked && <Notice icon={Hourglass}>{t("corrections.asks", { list: asked })}</Notice>}
      <TextField
        name="reason"
        label={t("forms.reason")}
        hint={t("corrections.reasonHint")}
        value={reason}
        onChange={setReason}
      />
      {shown !== first && (
        <Notice key={substance(shown)} tone="waiting" icon={TriangleAlert}>
          {t("corrections.changed")}
        </Notice>
      )}
    </FormDrawer>
  );
}

type Draft<Name extends Previewable> = Omit<CommandInput<Name>, "reason">;

interface Correction {
  readonly name: Previewable;
  readonly body: Draft<Previewable>;
}

/** Stands in for the reason in a preview, which comes before the reason is typed. */
const NO_REASON_YET = "…";

/** `problems` are those of whichever was sent last. */
function useCorrectionRequests(): Submission & {
  preview: (correction: Correction) => Promise<Preview | undefined>;
  apply: (correction: Correction, reason: string) => Promise<boolean>;
} {
  const { view } = useTable();
  const trial = useSubmit();
  const command = useCommand();
  const [applying, setApplying] = useState(false);
  return {
    busy: trial.busy || command.busy,
    problems: (applying ? command : trial).problems,
    preview: async ({ name, body }) => {
      setApplying(false);
      const path = `/games/${view.id}/previews/${name}`;
      return (await trial.submit<Preview>("POST", path, { ...body, reason: NO_REASON_YET }))?.answer;
    },
    apply: async ({ name, body }, reason) => {
      setApplying(true);
      return (await command.send(name, { ...body, reason } as CommandInput<Previewable>)) !== null;
    },
  };
}
