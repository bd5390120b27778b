import type { z } from "zod";
import { COMMANDS, type Command, type CommandName, PREVIEWABLE } from "../../contract/game/commands.ts";
import { Preview } from "../../contract/game/views.ts";
import { Done } from "../../contract/site/api.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, Keyed, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { previewCommand, runCommand } from "./commands.ts";

export function playRoutes(api: App, services: Services): void {
  for (const name of Object.keys(COMMANDS) as CommandName[]) {
    const { role, summary } = COMMANDS[name];
    const body: z.ZodType = COMMANDS[name].body;
    api.post(
      `/games/:gameId/commands/${name}`,
      route(role, summary, { params: InGame, headers: Keyed, body }, Done),
      async (request, reply) => {
        const command = { name, body: request.body } as Command;
        return answer(reply, await runCommand(services, seatOf(request), request.headers["idempotency-key"], command));
      },
    );
  }

  for (const name of PREVIEWABLE) {
    const { role, body } = COMMANDS[name];
    const summary = `What ${name} would do; it changes nothing`;
    api.post(
      `/games/:gameId/previews/${name}`,
      route(role, summary, { params: InGame, body }, Preview),
      async (request, reply) => {
        const command = { name, body: request.body } as Command;
        return answer(reply, await previewCommand(services, seatOf(request), command));
      },
    );
  }
}
