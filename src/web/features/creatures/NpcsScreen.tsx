import { Box, Pencil, Skull, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NpcView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Button, DownloadLink, IconButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { LongText } from "../../ui/LongText.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { ModifierButton } from "../characters/GmButtons.tsx";
import { ConditionChips } from "../effects/ConditionChips.tsx";
import { LastingModifiers } from "../effects/LastingModifiers.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { NpcMarks } from "./NpcMarks.tsx";
import styles from "./NpcsScreen.module.css";

const ImportNpcDrawer = lazy(async () => ({
  default: (await import("../characters/files/ImportNpcDrawer.tsx")).ImportNpcDrawer,
}));
const NpcDrawer = lazy(async () => ({ default: (await import("./NpcDrawer.tsx")).NpcDrawer }));

export function NpcsScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const footer = gm && (
    <div className="columns">
      <Button onClick={() => open((close) => <ImportNpcDrawer onClose={close} />)}>{t("files.npc")}</Button>
      <Button look="primary" onClick={() => open((close) => <NpcDrawer onClose={close} />)}>
        {t("npcs.create")}
      </Button>
    </div>
  );
  return (
    <Screen title={t("npcs.title")} back={paths.game(view.id)} footer={footer}>
      {view.npcs.length === 0 && (
        <Empty icon={Skull} title={t("npcs.none")} text={t(gm ? "npcs.noneGm" : "npcs.nonePlayer")} />
      )}
      {view.npcs.map((npc) => (
        <NpcCard key={npc.id} npc={npc} />
      ))}
    </Screen>
  );
}

function NpcCard({ npc }: { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { id, kind, name, description, modifiers, conditions, secrets } = npc;
  const Icon = kind === "object" ? Box : Skull;
  return (
    <article className={`card stack ${styles.npc}`} aria-label={name}>
      <header>
        <Icon size={20} role="img" aria-label={t(`npcs.kinds.${kind}`)} />
        <h2>{name}</h2>
      </header>
      <Portrait holder={npc} editable={secrets !== null} />
      <NpcMarks npc={npc} />
      {description && <LongText className={styles.description}>{description}</LongText>}
      <ConditionChips holderId={id} conditions={conditions} />
      <LastingModifiers holderId={id} modifiers={modifiers} />
      {secrets?.notes && (
        <div className={styles.notes}>
          <b>{t("npcs.notes")}</b>
          <LongText>{secrets.notes}</LongText>
        </div>
      )}
      {secrets && <Tools npc={npc} />}
    </article>
  );
}

function Tools({ npc: { id, name } }: { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const open = useOpenDrawer();
  const remove = (close: () => void): ReactNode => (
    <CommandDrawer
      title={t("npcs.remove", { name })}
      action={t("common.remove")}
      icon={Trash2}
      onSend={(send) => send("remove-npc", { npcId: id })}
      onClose={close}
    >
      <p>{t("npcs.removeText")}</p>
    </CommandDrawer>
  );
  return (
    <div className={styles.tools}>
      <Button
        look="quiet"
        icon={Pencil}
        aria-label={t("npcs.edit", { name })}
        onClick={() => open((close) => <NpcDrawer npcId={id} onClose={close} />)}
      >
        {t("common.edit")}
      </Button>
      <ModifierButton look="quiet" holderId={id} />
      <DownloadLink label={t("files.exportNpc", { name })} path={`${paths.section(view.id, "npcs")}/${id}/file`} />
      <IconButton icon={Trash2} label={t("npcs.remove", { name })} onClick={() => open(remove)} />
    </div>
  );
}
