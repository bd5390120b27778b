import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { IconButton } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import form from "../../ui/Form.module.css";
import { Section } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import styles from "./Finding.module.css";

const STATUSES = ["open", "closed", "archived"] as const;

/** The GM orders, closes and archives scenes. Each change applies at once, and can be undone the same way. */
export function ArrangeDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { scenes } = useTable("scenes").view;
  const archived = scenes.filter(({ status }) => status === "archived");
  return (
    <Drawer title={t("frame.scene.arrange")} onClose={onClose}>
      <p className="soft">{t("finding.scenes.text")}</p>
      <Scenes scenes={scenes.filter((scene) => !archived.includes(scene))} />
      {archived.length > 0 && (
        <Section title={t("frame.scene.archive", { total: archived.length })}>
          <Scenes scenes={archived} />
        </Section>
      )}
    </Drawer>
  );
}

function Scenes({ scenes }: { scenes: readonly SceneView[] }): ReactNode {
  return (
    <ul className={styles.scenes}>
      {scenes.map((scene, at) => (
        <SceneRow key={scene.id} scene={scene} above={scenes[at - 1]} below={scenes[at + 1]} />
      ))}
    </ul>
  );
}

interface SceneRowProps {
  readonly scene: SceneView;
  readonly above: SceneView | undefined;
  readonly below: SceneView | undefined;
}

function SceneRow({ scene: { id: sceneId, name, status }, above, below }: SceneRowProps): ReactNode {
  const { t } = useTranslation();
  const { send, problems } = useCommand();
  // A disabled button would drop the focus when its scene reaches the end.
  const swapWith = (other: SceneView | undefined): { "aria-disabled": boolean; onClick: () => void } => ({
    "aria-disabled": !other,
    onClick: () => other && send("swap-scenes", { sceneId, otherId: other.id }),
  });
  return (
    <li>
      <b>{name}</b>
      <div className="row">
        <select
          className={form.control}
          aria-label={t("finding.scenes.statusOf", { name })}
          value={status}
          onChange={({ target }) =>
            send("set-scene-status", { sceneId, status: STATUSES[target.selectedIndex] ?? status })
          }
        >
          {STATUSES.map((value) => (
            <option key={value} value={value}>
              {t(`finding.scenes.status.${value}`)}
            </option>
          ))}
        </select>
        <IconButton icon={ArrowUp} label={t("finding.scenes.up", { name })} {...swapWith(above)} />
        <IconButton icon={ArrowDown} label={t("finding.scenes.down", { name })} {...swapWith(below)} />
      </div>
      <Problems problems={problems} />
    </li>
  );
}
