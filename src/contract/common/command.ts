import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { Audience, Id, optionalText } from "./primitives.ts";

type CommandSpec<Body> = {
  /** The least role that may send it; whose character or decision it is, the table checks. The GM may act for any. */
  readonly role: "gm" | "player" | "reader";
  readonly summary: string;
  readonly body: Body;
  /** It may name a closed scene, which no other command can. */
  readonly evenIfClosed?: true;
};

type Specify = <Shape extends z.ZodRawShape>(summary: string, shape: Shape) => CommandSpec<z.ZodObject<Shape>>;

export const gm: Specify = (summary, shape) => ({ role: "gm", summary, body: z.object(shape) });
export const anyone: Specify = (summary, shape) => ({ role: "player", summary, body: z.object(shape) });
export const evenReaders: Specify = (summary, shape) => ({ role: "reader", summary, body: z.object(shape) });

export const evenIfClosed = <Spec>(spec: Spec): Spec => ({ ...spec, evenIfClosed: true });

/** One that is named twice counts once. */
export const Ids = z
  .array(Id)
  .min(1)
  .max(LIMITS.listItems)
  .overwrite((ids) => [...new Set(ids)]);
export const Note = optionalText(LIMITS.text).default("");
export const inScene = { sceneId: Id, audience: Audience.default("everyone") };
export const ActionId = Id.nullable()
  .default(null)
  .describe("In a fight, the `action` decision that the page showed: a later one will not do for it.");
/** A character's action, before an audience of their choosing. */
export const acting = { ...inScene, characterId: Id, decisionId: ActionId };
/** Words to post with an action, as its character and to its readers. Each line is a paragraph. */
export const narration = optionalText(LIMITS.text).default("");

/** A character's action in plain view. */
export const inPlainView = { sceneId: Id, characterId: Id, decisionId: ActionId };
