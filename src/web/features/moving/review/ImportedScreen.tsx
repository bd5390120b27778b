import { Archive, ArchiveRestore, Eye, EyeOff, PackageOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../../contract/game/views.ts";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { Checkbox } from "../../../ui/Field.tsx";
import { List } from "../../../ui/List.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { Empty } from "../../../ui/States.tsx";
import { JobProgress } from "../../archive/jobs/job.tsx";
import styles from "./Review.module.css";
import { hiding, ShowScenes } from "./ShowScenes.tsx";
import { useCommands } from "./use-commands.ts";

/** Every scene that was moved in, to review one or to show or archive many. */
export function ImportedScreen(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes");
  const [ids, setIds] = useState<readonly string[]>([]);
  const scenes = view.scenes.filter(({ imported }) => imported);
  const ticked = scenes.filter(({ id }) => ids.includes(id));
  const moving = paths.section(view.id, "moving");
  if (scenes.length === 0) {
    return (
      <Screen title={t("moving.imported.title")} back={moving}>
        <Empty icon={PackageOpen} title={t("moving.imported.none")} text={t("moving.imported.noneText")}>
          <LinkButton look="primary" href={moving}>
            {t("frame.pages.moving")}
          </LinkButton>
        </Empty>
      </Screen>
    );
  }
  return (
    <Screen title={t("moving.imported.title")} back={moving} footer={ticked.length > 0 && <Actions scenes={ticked} />}>
      <Notice tone="secret" icon={EyeOff}>
        {t("moving.imported.text")}
      </Notice>
      <List>
        <li className={styles.scene}>
          <Checkbox
            name="all"
            label={t("moving.imported.all", { total: scenes.length })}
            value={ticked.length === scenes.length}
            onChange={(all) => setIds(all ? scenes.map(({ id }) => id) : [])}
          />
        </li>
        {scenes.map(({ id, name, hidden, status }) => (
          <li key={id} className={styles.scene} data-hidden={hidden}>
            <Checkbox
              name={id}
              label={name}
              hint={[
                t(hidden ? "moving.imported.hidden" : "moving.imported.shown"),
                status === "archived" && t("moving.imported.archived"),
              ]
                .filter(Boolean)
                .join(" · ")}
              value={ids.includes(id)}
              onChange={(tick) => setIds(tick ? [...ids, id] : ids.filter((other) => other !== id))}
            />
            <LinkButton look="quiet" href={paths.review(view.id, id)}>
              {t("moving.review.action")} <span className="visually-hidden">{name}</span>
            </LinkButton>
          </li>
        ))}
      </List>
    </Screen>
  );
}

/** Each button turns into its opposite once it holds for all the ticked scenes. */
function Actions({ scenes }: { scenes: readonly SceneView[] }): ReactNode {
  const { t } = useTranslation();
  const { send, progress, problems } = useCommands();
  const hidden = scenes.filter((scene) => scene.hidden);
  const current = scenes.filter(({ status }) => status !== "archived");
  const setStatus = (some: readonly SceneView[], status: SceneView["status"]): void =>
    send(
      "set-scene-status",
      some.map(({ id }) => ({ sceneId: id, status })),
    );
  return (
    <>
      {progress && <JobProgress progress={progress} />}
      <Problems problems={problems} />
      <div className="columns">
        {current.length > 0 ? (
          <Button icon={Archive} onClick={() => setStatus(current, "archived")}>
            {t("moving.imported.archive", { total: current.length })}
          </Button>
        ) : (
          <Button icon={ArchiveRestore} onClick={() => setStatus(scenes, "open")}>
            {t("moving.imported.reopen", { total: scenes.length })}
          </Button>
        )}
        {hidden.length > 0 ? (
          <DrawerButton look="primary" icon={Eye} opens={(close) => <ShowScenes scenes={hidden} onClose={close} />}>
            {t("moving.imported.show", { total: hidden.length })}
          </DrawerButton>
        ) : (
          <Button icon={EyeOff} onClick={() => send("edit-scene", hiding(scenes, true))}>
            {t("moving.imported.hide", { total: scenes.length })}
          </Button>
        )}
      </div>
    </>
  );
}
