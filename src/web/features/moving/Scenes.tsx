import { Info, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { ScenePreview, StoryPreview } from "../../../contract/site/moving.ts";
import { useGame } from "../../client/table.tsx";
import { Checkbox, TextField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { Fold, Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Prose } from "../story/prose/Prose.tsx";
import { type Choices, sceneName } from "./choices.ts";
import styles from "./Moving.module.css";
import { timeZone } from "./send.ts";

export interface StepProps {
  readonly preview: StoryPreview;
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

/** The second step: what the files hold, and what of them was not understood. */
export function Scenes({ preview: { scenes, pictures, skipped }, ...choosing }: StepProps): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const fresh = scenes.reduce((sum, scene) => sum + scene.fresh, 0);
  const found = [
    t("moving.scenes.fresh", { count: fresh }),
    ...(pictures > 0 ? [t("moving.scenes.pictures", { count: pictures })] : []),
  ];
  return (
    <>
      <Notice icon={Info}>
        <p>{fresh > 0 ? t("moving.scenes.found", { found: list(found) }) : t("moving.scenes.nothingNew")}</p>
        <p className="soft">{t("moving.scenes.zone", { zone: timeZone().replaceAll("_", " ") })}</p>
      </Notice>
      {skipped.length > 0 && <Skipped skipped={skipped} />}
      <Section title={t("moving.scenes.count", { count: scenes.length })}>
        {scenes.map((scene) => (
          <Scene key={scene.key} scene={scene} {...choosing} />
        ))}
      </Section>
    </>
  );
}

function Scene({ scene, choices, onChange }: Omit<StepProps, "preview"> & { scene: ScenePreview }): ReactNode {
  const { t } = useTranslation();
  const { dated } = useFormat();
  const { key, fresh, known, sceneId } = scene;
  const name = useGame(({ view }) => view.scenes.find(({ id }) => id === sceneId)?.name) ?? sceneName(scene, choices);
  const counts = [t("moving.scenes.fresh", { count: fresh }), known > 0 && t("moving.scenes.known", { count: known })];
  const hint = counts.filter(Boolean).join(" · ");
  const others = choices.leftOut.filter((other) => other !== key);
  return (
    <article className={`card ${styles.scene}`} aria-label={name}>
      {fresh > 0 ? (
        <Checkbox
          name={key}
          label={name}
          hint={hint}
          value={!choices.leftOut.includes(key)}
          onChange={(wanted) => onChange({ ...choices, leftOut: wanted ? others : [...others, key] })}
        />
      ) : (
        <p className={styles.known}>
          {name} <small className="soft">{hint}</small>
        </p>
      )}
      <p className="soft">{[...new Set([scene.firstAt, scene.lastAt].map(dated))].join(" – ")}</p>
      {fresh > 0 && scene.shown && (
        <Notice tone="secret" icon={Lock}>
          {t("moving.scenes.shown")}
        </Notice>
      )}
      {fresh > 0 && (
        <Fold label={t("moving.scenes.samples")}>
          {scene.samples.map(({ author, at, document }, place) => (
            <div key={place} className={styles.sample}>
              <p className="soft">
                <b>{author || t("moving.authors.nobody")}</b> · {dated(at)}
              </p>
              <Prose document={document} note="" />
            </div>
          ))}
          {sceneId === null && (
            <TextField
              name={`${key}.name`}
              label={t("moving.scenes.name")}
              placeholder={scene.name}
              value={choices.sceneNames[key] ?? scene.name}
              onChange={(typed) =>
                onChange({ ...choices, sceneNames: { ...choices.sceneNames, [key]: typed.slice(0, LIMITS.name) } })
              }
            />
          )}
        </Fold>
      )}
    </article>
  );
}

function Skipped({ skipped }: Pick<StoryPreview, "skipped">): ReactNode {
  const { t } = useTranslation();
  const { dated, number } = useFormat();
  return (
    <Section title={t("moving.scenes.skipped")}>
      <div>
        {skipped.map(({ reason, count, first, more }) => (
          <Fold key={reason} label={`${t(`storyFiles.skipped.${reason}`)} (${number(count)})`}>
            {first.map(({ file, scene, author, at, text }, place) => (
              <div key={place} className={styles.sample}>
                <p className="soft">{[file, scene, author, at !== null && dated(at)].filter(Boolean).join(" · ")}</p>
                {text && <p>{text}</p>}
              </div>
            ))}
            {more && <p className="soft">{t("moving.more", { count: count - first.length })}</p>}
          </Fold>
        ))}
      </div>
    </Section>
  );
}
