import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Voice } from "../../../contract/site/moving.ts";
import { same } from "../../../referee/text/same.ts";
import { useTable } from "../../client/table.tsx";
import { withWords } from "../../kit/lists/sift.ts";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { TextField } from "../../ui/Field.tsx";

/** As many names as can be looked through without searching. */
export const FEW = 10;
const MOST_SHOWN = 30;

interface VoicePickerProps {
  readonly value: Voice | null;
  /** Of the NPCs that may be made, the likeliest first. */
  readonly newNames?: readonly string[];
  readonly onChange: (voice: Voice) => void;
}

/** The narrator, any character or any NPC. */
export function VoicePicker({ value, newNames = [], onChange }: VoicePickerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs");
  const [sought, setSought] = useState("");
  const groups: readonly (readonly { readonly name: string; readonly voice: Voice }[])[] = [
    [{ name: t("scene.writing.narrator"), voice: { kind: "narrator" } }],
    view.characters.map(({ id, name }) => ({ name, voice: { kind: "character", id } })),
    view.npcs.map(({ id, name }) => ({ name, voice: { kind: "npc", id } })),
    [...new Set(newNames)].map((name) => ({ name, voice: { kind: "new-npc", name } })),
  ];
  const found = groups.map((group) => withWords(group, sought));
  return (
    <>
      {groups.flat().length > FEW && (
        <TextField name="sought" type="search" label={t("moving.voice.search")} value={sought} onChange={setSought} />
      )}
      {found.flat().length === 0 && <p className="soft">{t("moving.noMatch")}</p>}
      {found.map((group) => {
        const kind = group[0]?.voice.kind;
        const hint = group.length > MOST_SHOWN ? t("moving.more", { count: group.length - MOST_SHOWN }) : undefined;
        return (
          kind && (
            <Group key={kind} name={kind} label={t(`moving.voice.group.${kind}`)} hint={hint} eyebrow>
              <div className="row">
                {group.slice(0, MOST_SHOWN).map(({ name, voice }) => (
                  <Pill key={JSON.stringify(voice)} pressed={same(voice, value)} onClick={() => onChange(voice)}>
                    {name}
                  </Pill>
                ))}
              </div>
            </Group>
          )
        );
      })}
    </>
  );
}
