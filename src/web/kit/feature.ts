import type { Answering } from "./decisions/answer.tsx";
import type { Kinds } from "./entries/kinds.ts";
/** What a feature adds to every game's page. `app/features.tsx` joins them, and does not compile if a kind is left out. */
export interface Feature {
  readonly cards?: Partial<Kinds["cards"]>;
  readonly rolls?: Partial<Kinds["rolls"]>;
  readonly answers?: Partial<Answering["answers"]>;
}
