import { IncomingMessage, type OutgoingHttpHeaders, ServerResponse } from "node:http";
import { Socket } from "node:net";
import type { FastifyRequest } from "fastify";
import helmet from "helmet";
import { type App, refuse } from "./routes.ts";
import type { Address } from "./services.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

export function secure(app: App, address: Address): void {
  const headers = { ...protectiveHeaders(address), "cache-control": "no-store" };
  app.addHook("onRequest", (request, reply, done) => {
    reply.headers(headers);
    const reads = request.method === "GET" || request.method === "HEAD";
    const foreignHost = address.hostnames?.includes(request.hostname) === false;
    if (foreignHost || !(reads || fromOurPages(request, address))) reply.send(refuse(reply, { code: "wrong-origin" }));
    else done();
  });
}

/** They are the same for every answer, so Helmet is asked once. */
function protectiveHeaders({ https }: Address): OutgoingHttpHeaders {
  const protect = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        imgSrc: [...SELF, "data:"],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    // On plain HTTP these would lock phones out, or be ignored with an error in the console.
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    // Under `no-referrer` a browser may send `Origin: null` on our own writes.
    referrerPolicy: { policy: "same-origin" },
    xFrameOptions: { action: "deny" },
  });
  const blank = new ServerResponse(new IncomingMessage(new Socket()));
  protect(blank.req, blank, () => {});
  return blank.getHeaders();
}

/** Browsers name the origin of every write, so one without it comes from a program, which holds its own cookie. */
function fromOurPages({ headers, host }: FastifyRequest, address: Address): boolean {
  const { origin } = headers;
  if (origin === undefined) return true;
  if (address.origin !== null) return origin === address.origin;
  return URL.canParse(origin) && new URL(origin).host === host.toLowerCase();
}

/** Where the links made by a write point: the public URL, or else the address that the request came to. */
export function originOf(request: FastifyRequest, address: Address): string {
  return address.origin ?? request.headers.origin ?? `${request.protocol}://${request.host}`;
}
