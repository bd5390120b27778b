import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { type Arms, readArms } from "../../../referee/phrases/arms.ts";
import { readStatBlock } from "../../../referee/phrases/stat-block.ts";
import { same } from "../../../referee/text/same.ts";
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
    const arms = readArms(text);
    read.push(
      ...(arms.attacks ?? []).map(({ name }) => t("creatures.block.attack", { name })),
      ...(arms.traits ?? []).map(({ amount }) => t("creatures.block.regenerates", { value: amount })),
    );
    // What she has written herself stays, and what an earlier text gave goes with that text.
    const earlier = readArms(pasted.text);
    const free = (list: keyof Arms): boolean => !value[list]?.length || same(value[list], earlier[list]);
    const given = {
      ...(free("attacks") && { attacks: arms.attacks ?? [] }),
      ...(free("traits") && { traits: arms.traits ?? [] }),
    };
    setPasted({ text, read });
    onChange({
      ...withStatBlock(value, block),
      ...given,
      ...(["", pasted.text].includes(value.notes) && { notes: text }),
    });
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
