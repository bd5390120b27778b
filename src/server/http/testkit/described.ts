import { Client, ok } from "../../testkit/client.ts";
import type { TestSite } from "../../testkit/site.ts";

export type Json = ReturnType<typeof JSON.parse>;

export interface Route {
  /** Such as `GET /api/games/{gameId}`. */
  readonly name: string;
  readonly method: string;
  readonly access: string;
  /** Of its body, if that is JSON. */
  readonly schema: Json;
  readonly query: readonly string[];
  readonly parameters: readonly string[];
  path(values: Readonly<Record<string, string>>): string;
}

/** What the server's OpenAPI document describes. */
export async function described(site: TestSite): Promise<{ routes: Route[]; schemas: Json }> {
  const { paths, components } = await ok(new Client(site).get("/api/openapi.json"));
  const routes = Object.entries<Json>(paths).flatMap(([pattern, methods]) =>
    Object.entries<Json>(methods).map(([method, { parameters = [], ...operation }]): Route => {
      const namesIn = (place: string) => parameters.flatMap((one: Json) => (one.in === place ? [one.name] : []));
      return {
        name: `${method.toUpperCase()} ${pattern}`,
        method: method.toUpperCase(),
        access: operation["x-access"],
        schema: operation.requestBody?.content["application/json"].schema,
        query: namesIn("query"),
        parameters: namesIn("path"),
        path: (values) =>
          pattern.replace(/\{(\w+)\}/g, (_, name) => {
            if (values[name] === undefined) throw new Error(`No ${name} was given for ${pattern}`);
            return values[name];
          }),
      };
    }),
  );
  return { routes, schemas: components.schemas };
}
