import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import type { Done } from "../../../contract/site/api.ts";
import type { SceneDetails } from "../../../contract/story/scene.ts";
import { GRAVITIES } from "../../../rules/index.ts";
import { paths } from "../../client/paths.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer, type Send } from "../../kit/forms/CommandDrawer.tsx";
import { CharacterPills } from "../../kit/forms/choices.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { binder, changedFields, Secret, SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import { capital } from "../../ui/format.ts";
import { TerrainField } from "../world/terrain.tsx";

const BLANK: SceneDetails = {
  name: "",
  summary: "",
  terrain: "normal",
  gravity: "normal",
  hidden: false,
  cast: "everyone",
};

/** The GM edits a scene, or creates one and is taken to it. */
export function SceneDrawer({ scene, onClose }: { scene?: SceneView | undefined; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes", "characters");
  const [, navigate] = useLocation();
  // What she has not touched follows the scene, so that saving undoes no change made elsewhere.
  const [changes, setChanges] = useState<Partial<SceneDetails>>({});
  const base: SceneDetails = view.scenes.find(({ id }) => id === scene?.id) ?? BLANK;
  const details = { ...base, ...changes };
  const field = binder(details, (next) => setChanges(changedFields(base, next)), "scene");

  async function save(send: Send): Promise<Done | null> {
    if (scene) return send("edit-scene", { sceneId: scene.id, scene: details });
    const done = await send("create-scene", { scene: details });
    if (done?.id) navigate(paths.scene(view.id, done.id));
    return done;
  }

  return (
    <CommandDrawer
      title={t(scene ? "story.scene.edit" : "frame.scene.create")}
      action={t(scene ? "common.save" : "story.scene.submit")}
      onSend={save}
      onClose={onClose}
    >
      <TextField label={t("story.scene.name")} {...field("name")} />
      <TextField label={t("story.scene.summary")} {...field("summary")} />
      <Choice
        name="scene.kind"
        label={t("story.scene.kind")}
        value={details.kind ?? "story"}
        onChange={(kind) => setChanges({ ...changes, kind })}
        options={(["story", "talk"] as const).map((value) => ({ value, label: t(`story.scene.${value}`) }))}
      />
      {details.kind === "talk" && <p className="soft">{t("story.scene.talkHint")}</p>}
      {scene && (
        <TextArea
          name="scene.recap"
          label={t("story.scene.recap")}
          hint={t("story.scene.recapHint")}
          value={details.recap ?? ""}
          onChange={(recap) => setChanges({ ...changes, recap })}
        />
      )}
      <div className="columns">
        <TerrainField {...field("terrain")} />
        <SelectField
          label={t("world.fields.gravity")}
          options={GRAVITIES.map((value) => ({ value, label: capital(t(`words.gravity.${value}`)) }))}
          {...field("gravity")}
        />
      </div>
      {(details.terrain !== "normal" || details.gravity !== "normal") && (
        <p className="soft">{t("world.fields.hint")}</p>
      )}
      <Choice
        name="everyone"
        label={t("story.scene.cast")}
        value={details.cast === "everyone"}
        onChange={(everyone) => field("cast").onChange(everyone ? "everyone" : [])}
        options={[
          { value: true, label: t("story.scene.everyone") },
          { value: false, label: t("story.scene.some") },
        ]}
      />
      {details.cast !== "everyone" && (
        <CharacterPills
          label={t("frame.pages.characters")}
          hint={t("story.scene.someHint")}
          characters={castOf(view)}
          {...field("cast")}
          value={details.cast}
        />
      )}
      <Secret label={t("story.scene.hidden")} hint={t("story.scene.hiddenHint")} {...field("hidden")} />
    </CommandDrawer>
  );
}
