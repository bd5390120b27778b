import swagger from "@fastify/swagger";
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { Sheet } from "../../contract/characters/sheet.ts";
import { Effect } from "../../contract/effects/effect.ts";
import { EntryView } from "../../contract/game/entries.ts";
import { Preview, Update } from "../../contract/game/views.ts";
import { Commitment, Rating } from "../../contract/rolls/task.ts";
import { Done, ErrorResponse, Game, Session, StreamMessage } from "../../contract/site/api.ts";
import { Document } from "../../contract/story/document.ts";
import type { App } from "./routes.ts";

/** Described once and referred to by name. */
const SHARED = {
  ErrorResponse,
  Session,
  Game,
  Done,
  Update,
  Preview,
  StreamMessage,
  EntryView,
  Document,
  Sheet,
  Effect,
  Commitment,
  Rating,
};

/** Describes the routes added after it, from the schemas that validate them. */
export async function describeApi(app: App, cookieName: string): Promise<void> {
  const schemaRegistry = z.registry<{ id?: string | undefined }>();
  for (const [id, schema] of Object.entries(SHARED)) schemaRegistry.add(schema, { id });
  const toJsonSchema = createJsonSchemaTransform({ schemaRegistry });

  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Tirada", version: "1" },
      components: { securitySchemes: { session: { type: "apiKey", in: "cookie", name: cookieName } } },
    },
    transform: (document) => {
      const { url, schema } = toJsonSchema(document);
      const access = document.route.config?.access ?? "anyone";
      return { url, schema: { ...schema, "x-access": access, security: access === "anyone" ? [] : [{ session: [] }] } };
    },
    transformObject: createJsonSchemaTransformObject({ schemaRegistry }),
  });

  app.get("/api/openapi.json", { schema: { summary: "This description" } }, async () => app.swagger());
}
