import { Check, Ellipsis, Eye, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { PageText, PartView } from "../../../contract/codex/page.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { DrawerButton, DrawerIconButton } from "../../ui/Drawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import styles from "./Codex.module.css";
import { PartText } from "./PageText.tsx";
import { RevealDrawer, type Revealed } from "./RevealDrawer.tsx";
import { Unfinished } from "./Unfinished.tsx";
import { EditPart, PartTools } from "./writing/lazy.ts";

interface PartProps {
  readonly page: PageText;
  readonly part: PartView;
  readonly withTools: boolean;
}

/** A part of a page, with the ways to reveal it and to change it. */
export function Part({ page, part, withTools }: PartProps): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const [revealed, setRevealed] = useState<Revealed | null>(null);
  const menu = withTools && (part.mine || gm) && (
    <DrawerIconButton
      icon={Ellipsis}
      label={t("codex.part.options", { number: page.parts.indexOf(part) + 1 })}
      opens={(close) => <PartTools page={page} part={part} onClose={close} />}
    />
  );
  return (
    <PartText page={page} part={part} menu={menu}>
      {withTools && part.mine && (
        <Unfinished
          what="edit"
          draft={`part.${part.id}`}
          opens={(close) => <EditPart page={page} part={part} onClose={close} />}
        />
      )}
      {revealed && part.readers && reaches(part.readers, revealed) && (
        <JustRevealed {...revealed} onUndone={() => setRevealed(null)} />
      )}
      {gm && part.mine && part.secret && (
        <DrawerButton
          icon={Eye}
          opens={(close) => <RevealDrawer page={page} part={part} onRevealed={setRevealed} onClose={close} />}
        >
          {t("codex.reveal.open")}
        </DrawerButton>
      )}
    </PartText>
  );
}

/** It may have been hidden again since. */
function reaches(readers: NonNullable<PartView["readers"]>, { to }: Revealed): boolean {
  return readers === "everyone" || (to !== "everyone" && to.every((id) => readers.includes(id)));
}

function JustRevealed({ cardId, told, onUndone }: Revealed & { onUndone: () => void }): ReactNode {
  const { t } = useTranslation();
  const { send, busy, problems } = useCommand();
  const undo = async (): Promise<void> => {
    if (await send("void-action", { entryId: cardId, reason: t("codex.reveal.undone") })) onUndone();
  };
  return (
    <Notice icon={Check}>
      <div className={styles.withAction}>
        <p>{told}</p>
        <Button look="quiet" icon={Undo2} busy={busy} onClick={undo}>
          {t("codex.reveal.undo")}
        </Button>
      </div>
      <Problems problems={problems} />
    </Notice>
  );
}
