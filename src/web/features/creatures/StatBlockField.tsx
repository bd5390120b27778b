import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { readStatBlock } from "../../../referee/phrases/stat-block.ts";
import { type Bound, TextArea } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { Fold } from "../../ui/List.tsx";
import { withStatBlock } from "./level.ts";

const FIGURES = ["level", "health", "damage", "armor"] as const;

/** fight.npc: fills a creature's figures from its pasted stat block, which is kept as the GM's notes if she has none. */
export function StatBlockField({ value, onChange }: Omit<Bound<NpcDetails>, "name">): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const [pasted, setPasted] = useState({ text: "", read: [] as string[] });

  function paste(text: string): void {
    const block = readStatBlock(text);
    const read: string[] = FIGURES.flatMap((figure) =>
      block[figure] === undefined ? [] : t(`creatures.block.${figure}`, { value: block[figure] }),
    );
    if (block.otherLevels.length > 0) read.push(t("creatures.block.others", { count: block.otherLevels.length }));
    setPasted({ text, read });
    onChange({ ...withStatBlock(value, block), ...(["", pasted.text].includes(value.notes) && { notes: text }) });
  }

  const found =
    pasted.read.length > 0 ? t("creatures.block.read", { figures: list(pasted.read) }) : t("creatures.block.none");
  return (
    <Fold label={t("creatures.block.title")}>
      <TextArea
        name="statBlock"
        label={t("creatures.block.label")}
        hint={pasted.text.trim() ? found : t("creatures.block.hint")}
        value={pasted.text}
        onChange={paste}
      />
    </Fold>
  );
}
