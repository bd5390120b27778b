import { type ReactNode, useEffect, useState } from "react";
import { DraftsContext, draftsOnDevice } from "./device.ts";

/** It needs a `key` of the account's id. */
export function DraftsProvider({ accountId, children }: { accountId: string; children: ReactNode }): ReactNode {
  const [drafts] = useState(() => draftsOnDevice(accountId));
  useEffect(() => drafts.start(), [drafts]);
  return <DraftsContext value={drafts}>{children}</DraftsContext>;
}
