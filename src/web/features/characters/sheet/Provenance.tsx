import type { ReactNode } from "react";
import type { GuidedView } from "../../../../contract/characters/growth.ts";
import { Lines } from "../../../kit/entries/Card.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { pointsText, typeName } from "./type-text.ts";

const CHOICES = ["points", "edge", "extra"] as const;

/** character.create: whether a sheet's points were checked, and where they went. */
export function Provenance({ guided }: { guided: GuidedView | null }): ReactNode {
  const wording = useWording();
  const { t } = wording;
  if (!guided) return <p className="soft">{t("characters.creator.review.typed")}</p>;
  const lines = CHOICES.flatMap((choice) => {
    const points = pointsText(guided[choice], wording);
    return points ? [`${t(`characters.creator.choice.${choice}`)}: ${points}`] : [];
  });
  const verdict = guided.addsUp ? "characters.creator.review.addsUp" : "characters.creator.review.broken";
  return <Lines label={t(verdict, { type: typeName(guided.type, t) })} lines={lines} />;
}
