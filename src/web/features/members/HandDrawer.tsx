import { ArrowRightLeft, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { nameOf } from "../../client/people.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { useInvite } from "./use-invite.tsx";

/** Gives a character to a member or, once its player has gone, to whoever uses an invitation. */
export function HandDrawer({ character, onClose }: { character: CharacterView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const command = useCommand();
  const inviter = useInvite(onClose);
  const { id, name, memberId: playerId } = character;
  const unplayed = view.members.some((member) => member.id === playerId && member.gone);
  const heirs = [
    ...(unplayed ? [{ value: null, label: t("members.hand.newcomer") }] : []),
    ...view.members
      .filter((member) => !member.gone && member.role !== "reader" && member.id !== playerId)
      .map((member) => ({ value: member.id, label: member.name })),
  ];
  /** Null is a newcomer. Nobody is chosen beforehand who could be given secrets by a slip. */
  const [heirId, setHeirId] = useState<string | null | undefined>(unplayed ? null : undefined);
  const [whispers, setWhispers] = useState(false);
  const inviting = heirId === null;
  const { busy, problems } = inviting ? inviter : command;

  async function hand(): Promise<void> {
    if (inviting) await inviter.invite({ label: name, character: { id, whispers } });
    else if (heirId && (await command.send("hand-character", { characterId: id, memberId: heirId, whispers })))
      onClose();
  }

  if (inviter.link) return inviter.link;
  return (
    <FormDrawer
      title={t("members.hand.title", { name })}
      onClose={onClose}
      action={t(inviting ? "members.settings.players.invite" : "members.hand.action")}
      icon={inviting ? UserPlus : ArrowRightLeft}
      busy={busy}
      disabled={heirId === undefined}
      problems={problems}
      onSubmit={hand}
    >
      <Choice
        name="memberId"
        size="wide"
        label={t("members.hand.to")}
        hint={unplayed ? undefined : t(heirs.length > 0 ? "members.hand.seatedHint" : "members.hand.nobody")}
        options={heirs}
        value={heirId}
        onChange={setHeirId}
      />
      <Choice
        name="whispers"
        size="wide"
        label={t("members.hand.whispers")}
        hint={t(whispers ? "members.hand.withHint" : "members.hand.withoutHint")}
        options={[
          { value: false, label: t("members.hand.without") },
          { value: true, label: t("members.hand.with") },
        ]}
        value={whispers}
        onChange={setWhispers}
      />
      <p>{t("members.hand.text", { name: nameOf(view, playerId) })}</p>
    </FormDrawer>
  );
}
