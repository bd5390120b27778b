import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type {
  FastifyBaseLogger,
  FastifyContextConfig,
  FastifyInstance,
  FastifyReply,
  FastifyRequest,
  FastifySchema,
  RouteOptions,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import { isRefusal, REFUSAL_STATUS, type Refusal } from "../../contract/common/refusals.ts";
import { ErrorResponse } from "../../contract/site/api.ts";

export type App = FastifyInstance<Server, IncomingMessage, ServerResponse, FastifyBaseLogger, ZodTypeProvider>;

/** An id in a path is any text, so that a malformed one answers as a missing one does. */
export const InGame = z.object({ gameId: z.string() });

export const OfAccount = z.object({ accountId: z.string() });
export const InScene = InGame.extend({ sceneId: z.string() });

/** The headers of a request that must act once, however often it is sent. */
export const Keyed = z.looseObject({ "idempotency-key": z.string().min(1).max(200) });

export type Refused = z.infer<typeof ErrorResponse>;

type Responses<Answer> = { 200: Answer; default: typeof ErrorResponse };

/** A route's response schemas, which also strip whatever they do not declare. */
export function responses<Schema extends z.ZodType>(schema: Schema): Responses<Schema> {
  return { 200: schema, default: ErrorResponse };
}

/** A route's options: who may call it, what it does, the schemas of its request, and that of its answer. */
export function route<Request extends FastifySchema, Answer extends z.ZodType>(
  access: NonNullable<FastifyContextConfig["access"]> | FastifyContextConfig,
  summary: string,
  request: Request,
  answer: Answer,
): { config: FastifyContextConfig; schema: Request & { summary: string; response: Responses<Answer> } } {
  const config = typeof access === "string" ? { access } : access;
  return { config, schema: { summary, ...request, response: responses(answer) } };
}

/** Sets the refusal's status, and returns the body to send. */
export function refuse(reply: FastifyReply, first: Refusal, others: readonly Refusal[] = []): Refused {
  reply.status(REFUSAL_STATUS[first.code]);
  return { code: first.code, problems: [first, ...others] };
}

export function answer<Body extends object>(reply: FastifyReply, result: Body | Refusal): Body | Refused {
  return isRefusal(result) ? refuse(reply, result) : result;
}

/** For an `onRoute` hook: what concerns only some routes then costs the others nothing. It runs after the app's own hooks. */
export function addRouteHook<Name extends "onRequest" | "preHandler" | "onSend">(
  options: RouteOptions,
  name: Name,
  hook: (request: FastifyRequest, reply: FastifyReply) => Promise<unknown>,
): void {
  Object.assign(options, { [name]: [options[name] ?? [], hook].flat() });
}
