import { EyeOff, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../../contract/game/views.ts";
import { merge } from "../../../client/drafts/merge.ts";
import { useTable } from "../../../client/table.tsx";
import { ForGm, Words } from "../../../kit/entries/Card.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { useOpenDrawer } from "../../../ui/drawers.tsx";
import { TextArea } from "../../../ui/Field.tsx";

/** They stay off paper, as a printed sheet is for handing to its player. */
export function GmNotes({ character: { id, gmNotes } }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  if (gmNotes === null) return null;
  return (
    <div className="unprinted">
      <ForGm label={t("characters.gmNotes.title")}>
        <Words>{gmNotes}</Words>
        <p>
          <Button
            look="quiet"
            icon={Pencil}
            onClick={() => open((close) => <NotesDrawer characterId={id} notes={gmNotes} onClose={close} />)}
          >
            {t("characters.gmNotes.write")}
          </Button>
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
  const now = useTable().view.characters.find(({ id }) => id === characterId)?.gmNotes ?? notes;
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
