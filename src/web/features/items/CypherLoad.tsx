import { Gem, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { RuleChip } from "../../kit/rules/RuleChip.tsx";

/** character.cypher. If `quiet`, it shows only as a warning. */
export function CypherLoad({
  character: { sheet, cypherLoad: load },
  quiet,
}: {
  character: CharacterView;
  quiet?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  if (!sheet || load === null) return null;
  const over = load > sheet.cypherLimit;
  if (quiet && !over) return null;
  return (
    <RuleChip rule="character.cypher" tone={over ? "waiting" : "plain"} icon={over ? TriangleAlert : Gem}>
      {t(over ? "items.overLimit" : "items.load", { load, limit: sheet.cypherLimit })}
    </RuleChip>
  );
}
