import { BookOpenText, X } from "lucide-react";
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Outcomes } from "../../../../contract/rolls/task.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { PagePicker } from "../../../kit/codex/lazy.ts";
import { usePage } from "../../../kit/codex/queries.ts";
import { Button } from "../../../ui/Button.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { Loaded } from "../../../ui/States.tsx";

type Reveal = Outcomes["reveal"];

/** How much of a part tells it from the others. */
const BEGINNING = 90;

interface RevealFieldProps {
  readonly value: Reveal;
  readonly onChange: (reveal: Reveal) => void;
}

/** The part of the codex that a success is to reveal: first its page, and then which of those still secret. */
export function RevealField({ value, onChange }: RevealFieldProps): ReactNode {
  const { t } = useTranslation();
  const [picking, setPicking] = useState(false);
  const [picked, setPicked] = useState<string>();
  const pageId = value?.pageId ?? picked;
  const drop = (): void => {
    setPicked(undefined);
    onChange(undefined);
  };
  return (
    <Group name="outcomes.reveal" label={t("ahead.outcomes.reveal.label")}>
      {pageId ? (
        <PartChoice pageId={pageId} value={value} onChange={onChange} onDrop={drop} />
      ) : (
        <Button icon={BookOpenText} onClick={() => setPicking(true)}>
          {t("ahead.outcomes.reveal.pick")}
        </Button>
      )}
      {picking && (
        <Suspense>
          <PagePicker
            title={t("ahead.outcomes.reveal.pick")}
            onPick={({ id }) => setPicked(id)}
            onClose={() => setPicking(false)}
          />
        </Suspense>
      )}
    </Group>
  );
}

function PartChoice({
  pageId,
  value,
  onChange,
  onDrop,
}: RevealFieldProps & { pageId: string; onDrop: () => void }): ReactNode {
  const { t } = useTranslation();
  const query = usePage(pageId);
  const parts = query.data?.parts.filter(({ mine, secret }) => mine && secret);
  // The first is chosen to start with, and nothing stays chosen that is no longer on offer.
  const partId = (parts?.find(({ id }) => id === value?.partId) ?? parts?.[0])?.id;
  const choose = (id: string | undefined): void => onChange(id ? { pageId, partId: id } : undefined);
  const settle = useEffectEvent(choose);
  const unsettled = query.data !== undefined && partId !== value?.partId;
  useEffect(() => {
    if (unsettled) settle(partId);
  }, [unsettled, partId]);
  return (
    <Loaded query={query}>
      {(page) => (
        <>
          {page && parts?.length ? (
            <Choice
              name="outcomes.reveal.partId"
              label={page.name}
              size="wide"
              options={parts.map(({ id, document }) => ({
                value: id,
                label: plainText(document).trim().slice(0, BEGINNING) || page.name,
              }))}
              value={partId}
              onChange={choose}
            />
          ) : (
            <p className="soft">{t("ahead.outcomes.reveal.nothing")}</p>
          )}
          <Button look="quiet" icon={X} onClick={onDrop}>
            {t("ahead.outcomes.reveal.drop")}
          </Button>
        </>
      )}
    </Loaded>
  );
}
