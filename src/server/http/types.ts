import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { FastifyBaseLogger, FastifyInstance } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

/** An id in a path is any text, so that a malformed one answers as a missing one does. */
export const InGame = z.object({ gameId: z.string() });

export const Keyed = z.looseObject({ "idempotency-key": z.string().min(1).max(200) });
