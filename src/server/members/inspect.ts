import type { Refusal } from "../../contract/common/refusals.ts";
import type { LinkInfo } from "../../contract/site/api.ts";
import { checkClaim } from "../../table/index.ts";
import { findAccount } from "../accounts/accounts.ts";
import { isRefusal } from "../common/refusal.ts";
import type { Db } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { findLink, findOpenLink } from "../store/links.ts";
import { findSeat } from "../store/seats.ts";
import { claimOf } from "./invitations.ts";

export async function inspectLink(
  { db, clock, games }: Services,
  token: string,
  accountId: string | undefined,
): Promise<LinkInfo | Refusal> {
  const link = await findOpenLink(db, token, clock());
  if (isRefusal(link)) return accountId === undefined ? link : withWayIn(db, token, accountId, link);
  switch (link.kind) {
    case "setup":
      return { kind: "setup" };
    case "reset": {
      const account = await findAccount(db, link.subject_id);
      return account ? { kind: "reset", accountName: account.name } : { code: "link-unknown" };
    }
    case "invitation": {
      const [state, claim] = [await games.stateOf(link.subject_id), await claimOf(db, link.id)];
      const taken = checkClaim(state, claim);
      if (taken) return taken;
      const gm = Object.values(state.members).find(({ role }) => role === "gm");
      const characters = Object.values(state.characters)
        .filter(({ id, memberId }) => id === claim.character?.id || memberId === claim.memberId)
        .map(({ sheet }) => sheet.name);
      return { kind: "invitation", gameName: state.settings.name, gmName: gm?.name ?? "", characters };
    }
  }
}

/** People keep their invitation as the way to the game, so a spent one names it to those who are in it. */
async function withWayIn(db: Db, token: string, accountId: string, refusal: Refusal): Promise<Refusal> {
  const link = await findLink(db, token, "invitation");
  const seat = isRefusal(link) ? null : await findSeat(db, link.subject_id, accountId);
  return seat ? { ...refusal, params: { gameId: seat.gameId } } : refusal;
}
