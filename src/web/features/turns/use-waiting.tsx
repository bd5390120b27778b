import { Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import type { Speaker } from "../../../contract/story/document.ts";
import { isAmong, livingIn } from "../../../referee/options/scenes.ts";
import { takesTurns } from "../../../referee/options/turns.ts";
import { useTable } from "../../client/table.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { Button } from "../../ui/Button.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import styles from "./Waiting.module.css";

interface Waiting {
  /** For the command. */
  readonly waitFor: Audience;
  /** The composer's line, for whoever waits or is likely to. */
  readonly line: ReactNode;
  /** A player finds the choice beside that of the recipients. */
  readonly folded: ReactNode;
}

/** Whom a post will wait for. The GM's starts as all its readers, unless she speaks as herself, and a player's as nobody. */
export function useWaiting(
  scene: SceneView,
  { speaker, audience, waitFor: chosen }: { speaker: Speaker; audience: Audience; waitFor?: Audience | undefined },
  change: (choice: { waitFor: Audience }) => void,
): Waiting {
  const { t } = useTranslation();
  const format = useFormat();
  const { view, gm } = useTable("characters", "fights");
  const setChosen = (waitFor: Audience): void => change({ waitFor });
  const [picking, setPicking] = useState(false);
  const fighting = view.fights.some(({ id }) => id === scene.id);
  const readers = livingIn(view.characters, scene.cast).filter(
    ({ id, memberId }) => memberId !== view.me.id && (isAmong(audience, id) || isAmong(audience, memberId)),
  );
  if (!takesTurns(scene, fighting) || readers.length === 0) return { waitFor: [], line: null, folded: null };

  const wanted = chosen ?? (gm && speaker.kind !== "member" ? "everyone" : []);
  const awaited = readers.filter(({ id }) => isAmong(wanted, id));
  const waitFor = awaited.map(({ id }) => id);
  const waits = awaited.length > 0;
  const all = readers.length > 1 && awaited.length === readers.length;
  const pills = (
    <CharacterPills
      name="waitFor"
      label={t("story.wait.whom")}
      hint={t("story.wait.hint")}
      characters={readers}
      value={waitFor}
      onChange={setChosen}
    />
  );
  const line = (gm || chosen !== undefined) && (
    <div className={styles.line}>
      <Pill icon={Hourglass} pressed={waits} onClick={() => setChosen(waits ? [] : "everyone")}>
        {t("story.wait.toggle")}
      </Pill>
      {waits && (
        <Button look="quiet" onClick={() => setPicking(true)}>
          <span className={styles.names}>
            {all ? t("story.wait.ofAll") : t("story.wait.of", { names: format.list(awaited.map(({ name }) => name)) })}
          </span>
        </Button>
      )}
      {picking && (
        <Drawer title={t("story.wait.toggle")} onClose={() => setPicking(false)}>
          {pills}
          <DrawerActions>
            <Button look="primary" onClick={() => setPicking(false)}>
              {t("story.done")}
            </Button>
          </DrawerActions>
        </Drawer>
      )}
    </div>
  );
  return { waitFor, line, folded: !gm && <Fold label={t("story.wait.toggle")}>{pills}</Fold> };
}
