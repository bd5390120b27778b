import { type ReactNode, useState } from "react";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { ImportDrawer } from "../characters/files/ImportDrawer.tsx";
import { NpcDrawer } from "./NpcDrawer.tsx";

export function ImportNpcDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const [brought, setBrought] = useState<NpcDetails>();
  if (brought) return <NpcDrawer brought={brought} onClose={onClose} />;
  return <ImportDrawer kind="npc" onAccept={({ body }) => setBrought(body.npc)} onClose={onClose} />;
}
