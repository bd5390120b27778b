import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ItemUse } from "../../../contract/items/cards.ts";
import { ForGm, Words } from "../../kit/entries/Card.tsx";
import { publicName } from "../../kit/entries/wording.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";
import { hiddenIdentity } from "./label.ts";

/** character.cypher, character.artifact: what an item does, and what this use left of it. It is `named` where its card is about something else. */
export function Used({
  use: { item, text, depletion, spent },
  named = false,
}: {
  use: ItemUse;
  named?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const truth = hiddenIdentity(item, t);
  const cypher = item.kind === "cypher";
  const left = depletion
    ? t(spent ? "items.used.depletes" : "items.used.lasts", depletion)
    : spent && t(cypher ? "items.used.gone" : "items.used.last");
  const told = (
    <>
      <Words>{text ?? ""}</Words>
      {left && (
        <p>
          <RuleChip rule={cypher ? "character.cypher" : "character.artifact"}>
            {named ? `${publicName(item, t)}: ${left}` : left}
          </RuleChip>
        </p>
      )}
    </>
  );
  if (!truth) return told;
  return (
    <ForGm label={t("items.secret")}>
      <p>{truth}</p>
      {told}
    </ForGm>
  );
}
