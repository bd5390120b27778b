import { useTranslation } from "react-i18next";
import type { Audience } from "../../../contract/common/primitives.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { useFormat } from "../../ui/format.ts";
import { recipientsOf } from "../forms/readers.ts";

/** "Solo tú", or "Tú, Bruma y el DJ": who reads what the viewer wrote or runs. Nothing, if everyone does. */
export function useWhoReads(): (readers: Audience, authorId?: string | null) => string | undefined {
  const { t } = useTranslation();
  const { list } = useFormat();
  const { view, gm } = useTable("members", "characters");
  return (readers, authorId) => {
    if (readers === "everyone") return undefined;
    const others = recipientsOf(view, [...new Set(authorId ? [authorId, ...readers] : readers)]);
    const names = [...others.map((id) => nameOf(view, id)), gm ? "" : t("scene.audience.theGm")].filter(Boolean);
    return names.length === 0 ? t("pages.onlyYou") : list([t("pages.you"), ...names]);
  };
}
