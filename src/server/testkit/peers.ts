import type { ServerOptions } from "../start.ts";
import { query } from "./database.ts";
import { openSite, type TestSite } from "./site.ts";

/** A second server on a site's database, with its clock and its dice. */
export function openPeer(site: TestSite, options: Partial<ServerOptions> = {}): Promise<TestSite> {
  const { dataDir, databaseUrl } = site;
  return openSite({ dataDir, databaseUrl, clock: () => site.now, dice: () => site.dice.shift() ?? 0, ...options });
}

/** Has PostgreSQL end the site's connections, or only its listeners', and waits until they are gone. Returns how many. */
export async function cutConnections(site: TestSite, which: "all" | "listeners"): Promise<number> {
  const cut = await query(
    site,
    `select pg_terminate_backend(pid, 10000) from pg_stat_activity
     where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()
     and query like '${which === "all" ? "" : "listen "}%'`,
  );
  return cut.length;
}
