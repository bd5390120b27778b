import { FILE_FORMAT, NpcFile, PcFile } from "../../contract/formats/character-file.ts";
import type { CharacterView, NpcView } from "../../contract/game/views.ts";

// A file is made from a view, so it cannot hold more than whoever asks for it may see. Its schema strips the rest.

/** Null if the view has no sheet. */
export function pcFile({ sheet, items, gmNotes }: CharacterView): PcFile | null {
  if (!sheet || !items) return null;
  return PcFile.parse({
    ...FILE_FORMAT,
    kind: "pc",
    sheet,
    items: items.map((item) => ({ ...item, ...item.known })),
    ...(gmNotes === null ? {} : { gmNotes }),
  });
}

/** Null unless the view is the GM's. */
export function npcFile(view: NpcView): NpcFile | null {
  const { secrets, health } = view;
  if (!secrets || !health) return null;
  return NpcFile.parse({
    ...FILE_FORMAT,
    kind: "npc",
    npc: { ...view, ...secrets, health: health.now, maxHealth: health.max },
  });
}
