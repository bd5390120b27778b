import type { Session } from "../../contract/site/api.ts";
import type { Dice, World } from "../../table/index.ts";
import { newId } from "../common/random.ts";
import type { Clock } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import type { Games } from "../store/games.ts";
import type { Quota } from "../store/quota.ts";
import type { Streams } from "./streams.ts";

export interface Address {
  /** Of the public URL. Null if none was given: each request's own host then stands for it. */
  readonly origin: string | null;
  readonly https: boolean;
  /** The only host names that it answers to, if it is not to answer to all. */
  readonly hostnames?: readonly string[];
  readonly cookieName: string;
}

/** How alerts reach people who are away from the site. All are optional. */
export interface Couriers {
  /** `url` is an `smtp://` or `smtps://` address, with its credentials. */
  readonly smtp?: { readonly url: string; readonly from: string } | undefined;
  /** For tests: an origin to take for a push service. No setting or request reaches it. */
  readonly pushStandIn?: string | undefined;
  /** The same, to call in place of Discord. */
  readonly discordStandIn?: string | undefined;
}

/** What the features work with. */
export interface Services {
  readonly db: Db;
  readonly clock: Clock;
  readonly dice: Dice;
  readonly games: Games;
  readonly streams: Streams;
  readonly quota: Quota;
  readonly couriers: Couriers;
}

/** The services, and what only routes need. */
export interface Site extends Services {
  readonly address: Address;
  /** The accounts that anyone may act as: none, except in the demo. */
  readonly seats: Session["seats"];
}

export function worldOf({ clock, dice }: Services): World {
  return { now: clock(), dice, newId };
}
