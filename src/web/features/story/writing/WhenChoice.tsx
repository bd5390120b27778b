import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PostAhead } from "../../../../contract/ahead/ahead.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { useGame } from "../../../client/table.tsx";
import { Choice } from "../../../ui/Choice.tsx";

export type When = PostAhead["when"];

const WHENS = ["told", "replied"] as const;

interface WhenChoiceProps {
  readonly scene: SceneView;
  readonly value: When;
  readonly onChange: (when: When) => void;
}

export function WhenChoice({ scene, value, onChange }: WhenChoiceProps): ReactNode {
  const { t } = useTranslation();
  const awaited = useGame(({ view }) =>
    view.decisions.some(({ kind, entry }) => kind === "reply" && entry.sceneId === scene.id),
  );
  const whens = WHENS.filter((when) => when === "told" || when === value || scene.kind !== "talk");
  return (
    <>
      <Choice
        name="when"
        label={t("ahead.post.goesOut")}
        options={whens.map((when) => ({ value: when, label: t(`ahead.post.when.${when}`) }))}
        value={value}
        onChange={onChange}
      />
      <p className="soft">{t(`ahead.post.about.${value === "replied" && !awaited ? "nextTime" : value}`)}</p>
    </>
  );
}
