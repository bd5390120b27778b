import { MEGABYTE, PACK_LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { OfPacks, PacksAdded, ReadPacks, StartPacks } from "../../contract/formats/packs.ts";
import { sendReports } from "../archive/routes.ts";
import { beginReading, startUpload } from "../archive/uploads.ts";
import { callerOf } from "../http/access.ts";
import { type App, answer, refuse, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { confirmPacks, previewPacks } from "./preview.ts";

export function packRoutes(api: App, services: Services): void {
  api.post(
    "/library/imports",
    route(
      { access: "account", cost: "file" },
      "Start importing packs into my library, in place of any unfinished import; the pieces go where a game's do",
      { body: StartPacks },
      OfPacks,
    ),
    async (request, reply) => answer(reply, await start(services, callerOf(request).account.id, request.body.bytes)),
  );

  const summary = "Read the files, reporting progress and then what they hold as lines of JSON";
  api.post(
    "/library/imports/:importId/preview",
    { config: { access: "account" }, schema: { summary, params: OfPacks, body: ReadPacks } },
    async (request, reply) => {
      const upload = { ...request.params, accountId: callerOf(request).account.id };
      const refusal = await beginReading(services, upload, request.body.files);
      return refusal ? refuse(reply, refusal) : sendReports(reply, previewPacks(services, upload, request.body));
    },
  );

  api.post(
    "/library/imports/:importId/confirm",
    route({ access: "account", cost: "file" }, "Add what was previewed to my library", { params: OfPacks }, PacksAdded),
    async (request, reply) =>
      answer(reply, await confirmPacks(services, { ...request.params, accountId: callerOf(request).account.id })),
  );
}

async function start(services: Services, accountId: string, bytes: number): Promise<OfPacks | Refusal> {
  if (bytes > PACK_LIMITS.bytes)
    return { code: "packs-too-large", params: { megabytes: PACK_LIMITS.bytes / MEGABYTE } };
  return startUpload(services, accountId, bytes);
}
