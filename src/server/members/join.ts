import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Account, LinkInfo } from "../../contract/site/api.ts";
import { checkClaim, gmOf, seatsReader } from "../../table/index.ts";
import {
  authenticate,
  type Credentials,
  createAccount,
  findAccount,
  hashPassword,
  type PasswordProof,
} from "../accounts/accounts.ts";
import type { Db } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { findLink, findOpenLink, useLink } from "../store/links.ts";
import { admitAccount, findSeat, lockAccount } from "../store/seats.ts";
import { claimOf } from "./invitations.ts";

interface Joined {
  readonly gameId: string;
  readonly accountId: string;
  /** Set when a repeated join was proved with the account's password. */
  readonly proof?: PasswordProof | undefined;
}

/** Someone with an account, or the name and password for a new one. */
type Guest = Account | Credentials;

/** Whoever has already used the invitation gets the same answer again, in case the first was lost. */
export async function join(services: Services, token: string, guest: Guest): Promise<Joined | Refusal> {
  const { db } = services;
  const link = await findLink(db, token, "invitation");
  if (isRefusal(link)) return link;
  const joined = await joinOnce(services, link.subject_id, token, guest);
  if (!isRefusal(joined) || joined.code !== "link-used") return joined;

  const proof = "id" in guest ? undefined : ((await authenticate(db, guest)) ?? undefined);
  const account = "id" in guest ? guest : proof;
  const used = await findLink(db, token);
  const repeat = account !== undefined && !isRefusal(used) && used.used_by === account.id;
  return repeat ? { gameId: link.subject_id, accountId: account.id, proof } : joined;
}

async function joinOnce(services: Services, gameId: string, token: string, guest: Guest): Promise<Joined | Refusal> {
  const accountFor = await prepareAccount(guest);
  return services.games.write<Joined>(gameId, async (tx, state) => {
    const now = services.clock();
    const link = await findOpenLink(tx, token, now);
    if (isRefusal(link)) return link;
    const claim = await claimOf(tx, link.id);
    const taken = checkClaim(state, claim);
    if (taken) return taken;
    const account = await accountFor(tx, now);
    if (!account) return { code: "name-taken", field: "account.name" };
    const gone = await lockAccount(tx, account.id);
    if (gone) return gone;
    if (await findSeat(tx, gameId, account.id)) return { code: "already-a-member", params: { gameId } };
    await useLink(tx, link, account.id);
    const change = await admitAccount(tx, state, account, claim, now);
    return { answer: { gameId, accountId: account.id }, change };
  });
}

/** Does the slow hashing, and leaves the rest for the transaction. */
async function prepareAccount(guest: Guest): Promise<(tx: Db, now: number) => Promise<Account | null>> {
  if ("id" in guest) return async () => guest;
  const passwordHash = await hashPassword(guest.password);
  return (tx, now) => createAccount(tx, { name: guest.name, passwordHash, owner: false }, now);
}

export async function inspectLink(
  { db, clock, games }: Services,
  token: string,
  accountId: string | undefined,
): Promise<LinkInfo | Refusal> {
  const link = await findOpenLink(db, token, clock());
  if (isRefusal(link)) return accountId === undefined ? link : withGameIfSeated(db, token, accountId, link);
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
      const gm = gmOf(state);
      const characters = Object.values(state.characters)
        .filter(({ id, memberId }) => id === claim.character?.id || memberId === claim.memberId)
        .map(({ sheet }) => sheet.name);
      const reader = seatsReader(state, claim) && { reader: true };
      return { kind: "invitation", gameName: state.settings.name, gmName: gm?.name ?? "", characters, ...reader };
    }
  }
}

/** People bookmark their invitation, so the refusal of a spent one names the game to those who have a seat in it. */
async function withGameIfSeated(db: Db, token: string, accountId: string, refusal: Refusal): Promise<Refusal> {
  const link = await findLink(db, token, "invitation");
  const seat = isRefusal(link) ? null : await findSeat(db, link.subject_id, accountId);
  return seat ? { ...refusal, params: { gameId: seat.gameId } } : refusal;
}
