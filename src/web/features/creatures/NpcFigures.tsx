import { EyeOff, ImagePlus, LibraryBig, PawPrint, Pencil, Trash2, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { NpcView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { effectSentence } from "../../kit/effects/sentence.ts";
import { type Step, Steps, when } from "../../kit/entries/Steps.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { DownloadLink } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { DrawerIconButton } from "../../ui/Drawer.tsx";
import { capital } from "../../ui/format.ts";
import { LongText } from "../../ui/LongText.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { EffectChips } from "../effects/EffectChips.tsx";
import { ModifierButton } from "../effects/ModifierButton.tsx";
import { PortraitDrawer } from "../pictures/Portrait.tsx";
import { useMannerText } from "./attacks/attack-text.ts";
import { BondDrawer } from "./BondDrawer.tsx";
import { creatureEntry } from "./details.ts";
import { NpcDrawer } from "./lazy-drawer.ts";
import styles from "./NpcFigures.module.css";

const SaveToLibrary = lazy(
  async () => (await import("../../kit/library/SaveToLibrary.tsx")).SaveToLibrary,
  ["library"],
);

/** What the viewer knows of an NPC besides its words, and for the GM what she can do to it. */
export function NpcFigures({ npc, withTools }: { npc: NpcView; withTools: boolean }): ReactNode {
  const { t } = useTranslation();
  const { secrets } = npc;
  return (
    <div className={`card stack ${styles.npc}`}>
      <NpcMarks npc={npc} />
      <EffectChips holder={npc} />
      {secrets && <Arms {...secrets} />}
      {secrets?.notes && (
        <div className={styles.notes}>
          <b>{t("creatures.notes")}</b>
          <LongText>{secrets.notes}</LongText>
        </div>
      )}
      {secrets && withTools && <Tools npc={npc} />}
    </div>
  );
}

/** Its attacks and traits, which are the GM's alone. */
function Arms({ attacks = [], traits = [], damage }: NonNullable<NpcView["secrets"]>): ReactNode {
  const wording = useWording();
  const mannerText = useMannerText();
  const lines = [
    ...attacks.map((attack) => `${attack.name}: ${mannerText(attack, damage)}`),
    ...traits.map((trait) => capital(effectSentence(trait, wording))),
  ];
  if (lines.length === 0) return null;
  return (
    <div className={styles.notes}>
      <b>{wording.t("creatures.arms")}</b>
      <LongText>{lines.join("\n")}</LongText>
    </div>
  );
}

function Tools({ npc }: { npc: NpcView }): ReactNode {
  const { id, name } = npc;
  const { t } = useTranslation();
  const { view } = useTable();
  const [, navigate] = useLocation();
  const remove = (close: () => void): ReactNode => (
    <CommandDrawer
      title={t("creatures.remove", { name })}
      action={t("common.remove")}
      icon={Trash2}
      onSend={async (send) => {
        const done = await send("remove-npc", { npcId: id });
        if (done) navigate(paths.section(view.id, "npcs"));
        return done;
      }}
      onClose={close}
    >
      <p>{t("creatures.removeText")}</p>
    </CommandDrawer>
  );
  return (
    <div className={styles.tools}>
      <DrawerIconButton
        icon={Pencil}
        label={t("creatures.edit", { name })}
        opens={(close) => <NpcDrawer npcId={id} onClose={close} />}
      />
      <ModifierButton look="quiet" holderId={id} />
      {npc.kind === "creature" && (
        <DrawerIconButton
          icon={PawPrint}
          label={`${t("companions.bond.title")}: ${name}`}
          opens={(close) => <BondDrawer npc={npc} onClose={close} />}
        />
      )}
      <DrawerIconButton
        icon={ImagePlus}
        label={t(npc.portraitId ? "pictures.changePortrait" : "pictures.addPortrait")}
        opens={(close) => <PortraitDrawer holder={npc} onClose={close} />}
      />
      <DrawerIconButton
        icon={LibraryBig}
        label={t("creatures.toLibrary", { name })}
        opens={(close) => <SaveToLibrary entry={creatureEntry(npc)} onClose={close} />}
      />
      <DownloadLink
        label={t("characters.files.exportNpc", { name })}
        path={`${paths.section(view.id, "npcs")}/${id}/file`}
      />
      <DrawerIconButton icon={Trash2} label={t("creatures.remove", { name })} opens={remove} />
    </div>
  );
}

/** An NPC's figures, as far as the viewer knows them. For the GM, those that players do not see are violet. */
function NpcMarks({ npc }: { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { kind, level, otherLevels, health, fallen, hint, understoodBy, complex, tools, secrets } = npc;
  const { list, name } = useWording();
  const knowers = { names: list(understoodBy.map(name)), count: understoodBy.length };
  const creature = kind === "creature";
  const rule = creature ? "fight.npc" : "fight.object";
  const secret = (hidden: boolean): Pick<Step, "tone"> => (hidden ? { tone: "secret" } : {});
  // A companion's player reads its figures, whatever the rest of the table is told.
  const figure = (hidden: boolean): Pick<Step, "tone"> => secret(hidden && npc.companionOf === undefined);
  const levelTone = figure(secrets?.levelRevealed === false);
  const steps: Step[] = [
    ...when(npc.companionOf !== undefined, {
      rule: "fight.companion",
      text: t("companions.bond.of", { name: name(npc.companionOf ?? null) }),
      tone: "accent",
    }),
    ...when(level !== null, {
      rule: "task.level",
      text: t("creatures.chips.level", { level: level ?? 0 }),
      ...levelTone,
    }),
    ...otherLevels.map(
      ({ when: use, ...words }): Step => ({
        rule: "fight.npc",
        text: t(`creatures.chips.other.${use}`, words),
        ...levelTone,
      }),
    ),
    ...(health
      ? [{ rule, text: t("creatures.chips.health", health), ...figure(secrets?.healthRevealed === false) } as const]
      : []),
    ...when(knowers.count > 0, { rule: "action.identify", text: t("world.device.understood", knowers) }),
    ...when(complex, { rule: "action.operate", text: t("world.device.complex"), ...secret(knowers.count === 0) }),
    ...when(tools !== "", { rule: "action.disable", text: t("world.device.needs", { tools }) }),
  ];
  if (secrets) {
    const { damage, armor, determined } = secrets;
    steps.push(
      ...when(creature, { rule, text: t("characters.facts.damage", { damage }), ...figure(true) }),
      ...when(armor > 0, { rule: "damage.armor", text: t("chronicle.damage.armor", { armor }), ...figure(true) }),
      ...when(creature && determined, { rule: "team.draw", text: t("creatures.chips.determined"), tone: "secret" }),
    );
  }
  return (
    <div className="row">
      {fallen && <Chip>{t(`creatures.chips.fallen.${kind}`)}</Chip>}
      {secrets && !secrets.known && (
        <Chip tone="secret" icon={EyeOff}>
          {t("creatures.chips.hidden")}
        </Chip>
      )}
      <Steps steps={steps} />
      {hint && <Chip>{t("creatures.chips.hint", { hint: t(`words.hint.${hint}`) })}</Chip>}
      {secrets?.armed && (
        <Chip tone="secret" icon={Zap}>
          {t("creatures.chips.armed")}
        </Chip>
      )}
    </div>
  );
}
