import type { LinkInfo } from "../../contract/api.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { findAccount } from "../accounts/accounts.ts";
import { isRefusal } from "../http/answers.ts";
import type { Services } from "../services.ts";
import { findOpenLink } from "./links.ts";

export async function inspectLink({ db, clock, games }: Services, token: string): Promise<LinkInfo | Refusal> {
  const link = await findOpenLink(db, token, clock());
  if (isRefusal(link)) return link;
  switch (link.kind) {
    case "setup":
      return { kind: "setup" };
    case "reset": {
      const account = await findAccount(db, link.subject_id);
      return account ? { kind: "reset", accountName: account.name } : { code: "link-unknown" };
    }
    case "invitation": {
      const { settings, members } = await games.stateOf(link.subject_id);
      const gm = Object.values(members).find(({ role }) => role === "gm");
      return { kind: "invitation", gameName: settings.name, gmName: gm?.name ?? "" };
    }
  }
}
