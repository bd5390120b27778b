import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { Document } from "../../../../contract/story/document.ts";
import { pagesIn } from "../../../../referee/text/document.ts";
import { useTable } from "../../../client/table.tsx";
import { usePages } from "../../../kit/codex/queries.ts";
import { useFormat } from "../../../ui/format.ts";
import styles from "./Writing.module.css";

/** Tells the GM, who alone knows, which of a text's links some of its readers will not have. */
export function UnknownPages({ document, readers }: { document: Document; readers: Audience }): ReactNode {
  const { gm } = useTable();
  const pageIds = gm ? pagesIn(document) : [];
  return pageIds.length > 0 && <Warnings pageIds={pageIds} readers={readers} />;
}

function Warnings({ pageIds, readers }: { pageIds: readonly string[]; readers: Audience }): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const { view } = useTable("members", "characters");
  const pages = (usePages().data ?? []).filter(({ id }) => pageIds.includes(id));
  const isAmong = (audience: Audience, memberId: string): boolean =>
    audience === "everyone" ||
    audience.includes(memberId) ||
    view.characters.some((character) => character.memberId === memberId && audience.includes(character.id));
  const reading = view.members.filter(({ id, role, gone }) => role !== "gm" && !gone && isAmong(readers, id));
  const warnings = pages.flatMap(({ name, knownTo, authorId }) => {
    const unaware = reading.filter(({ id }) => id !== authorId && !isAmong(knownTo ?? "everyone", id));
    if (unaware.length === 0) return [];
    return t("story.unknownPage", { page: name, readers: list(unaware.map((member) => member.name)) });
  });
  return (
    warnings.length > 0 && (
      <div role="status" className={styles.secretHint}>
        <EyeOff size={16} aria-hidden />
        <p>{warnings.join(" ")}</p>
      </div>
    )
  );
}
