import type { FastifyReply } from "fastify";
import type { z } from "zod";
import { REFUSAL_STATUS, type Refusal } from "../../contract/common/refusals.ts";
import { ErrorResponse } from "../../contract/site/api.ts";
import { isRefusal } from "../common/refusal.ts";

export type Refused = z.infer<typeof ErrorResponse>;

/** A route's response schemas, which also strip whatever they do not declare. */
export function responses<Schema extends z.ZodType>(schema: Schema): { 200: Schema; default: typeof ErrorResponse } {
  return { 200: schema, default: ErrorResponse };
}

/** Sets the refusal's status, and returns the body to send. */
export function refuse(reply: FastifyReply, first: Refusal, others: readonly Refusal[] = []): Refused {
  reply.status(REFUSAL_STATUS[first.code]);
  return { code: first.code, problems: [first, ...others] };
}

export function answer<Body extends object>(reply: FastifyReply, result: Body | Refusal): Body | Refused {
  return isRefusal(result) ? refuse(reply, result) : result;
}
