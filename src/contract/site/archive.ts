import { z } from "zod";
import { Id } from "../common/primitives.ts";
import type { Refusal } from "../common/refusals.ts";
import { type Created, Page } from "./api.ts";

/** `GET /api/games/:gameId/scenes/:sceneId/stretch`, for the book: the entries up to `before`, or the latest. */
export const StretchQuery = z.object({ before: Id.optional() });
export const Stretch = Page.pick({ entries: true, older: true });
export type Stretch = z.infer<typeof Stretch>;

/** `POST /api/imports` announces a file. Its pieces then go to `…/:gameId/pieces/:number`, counted from 0. */
export const StartImport = z.object({ bytes: z.int().min(0) });
export const OfImport = z.object({ gameId: Id });

/** `POST /api/imports/:gameId/finish` answers with lines of JSON: how far it is, from 0 to 1, and then how it ended. */
export type ImportReport = { readonly progress: number } | Created | Refusal;
