import { MINUTE } from "../../common/time.ts";
import type { ServerOptions } from "../../start.ts";
import { ok } from "../../testkit/client.ts";
import { mailedCode, openMailbox, openPushService } from "../../testkit/couriers.ts";
import { type Member, openTable } from "../../testkit/table.ts";

export const PATH = "/api/account/alerts";
export const CHOICES = { language: "en", timeZone: "UTC", quiet: null, email: null };

/** Uno gets pushes, and has given an address. */
export async function openWatchedTable(choices: object = {}, options: Partial<ServerOptions> = {}) {
  const [box, service] = [await openMailbox(), await openPushService()];
  const table = await openTable({ smtp: box, pushStandIn: service.origin, ...options });
  const { site, one } = table;
  await ok(one.device.post(PATH, { ...CHOICES, email: " uno@example.org ", ...choices }));
  await ok(one.device.post(`${PATH}/push`, service.subscription));
  await site.server.sweep();
  const code = mailedCode(box);
  return {
    ...table,
    box,
    service,
    confirm: () => ok(one.device.post(`${PATH}/confirm`, { code: ` ${code} ` })),
    /** Lets minutes go by, and gives the titles pushed in them. */
    async after(minutes: number) {
      site.now += minutes * MINUTE;
      await site.server.sweep();
      return service.pushes.splice(0).map(({ title }) => title);
    },
  };
}

export const listed = async ({ device }: Member) =>
  (await ok(device.get("/api/alerts"))).alerts.map(({ kind }: { kind: string }) => kind);
