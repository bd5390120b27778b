import { z } from "zod";
import { Id, Instant, whole } from "../common/primitives.ts";
import { DeleteAccount } from "./api.ts";

// What the site's owner sees and decides.

/** `GET /api/site/storage`, in bytes. `POST` with `SetStorage` changes the limit, and answers the same. */
export const StorageUse = z.object({ used: z.number(), limit: z.number() });
export type StorageUse = z.infer<typeof StorageUse>;
export const SetStorage = z.object({ megabytes: whole(1, 10_000_000) });

export const SiteGame = z.object({
  id: Id,
  /** Null if the game cannot be loaded. */
  name: z.string().nullable(),
  /** The names of the accounts that are in it. */
  gm: z.string().nullable(),
  players: z.array(z.string()),
  /** When a person last did something in it. */
  activeAt: Instant,
  /** Its text and pictures, without the database's indexes. */
  bytes: z.number(),
  pictureBytes: z.number(),
});
export type SiteGame = z.infer<typeof SiteGame>;

/** `GET /api/site/games`, the largest first. */
export const SiteGames = z.object({ games: z.array(SiteGame) });
export type SiteGames = z.infer<typeof SiteGames>;

/** `POST /api/site/games/:gameId/delete` takes the owner's password, and answers with `Created`. */
export const DeleteGame = z.object({ password: DeleteAccount.shape.password });

/** `POST /api/accounts/:accountId/suspension` answers with `Accounts`. */
export const Suspension = z.object({ suspended: z.boolean() });
