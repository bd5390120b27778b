import { remembered } from "../../referee/text/remembered.ts";
import { same } from "../../referee/text/same.ts";
import type { Collection, GameState } from "../model/state.ts";
import { accessOf, type Sight, type Viewer } from "../model/viewer.ts";

// A thing seldom reads in more than two or three ways. Equal views are one object, which is serialized once.

/** How many views a new one is compared with, so that the work stays in step with the size of the table. */
const RECENT = 8;

/** The one among `known` that says the same as `view`. If none does, `view` joins them. */
export function sharedWith<View>(known: View[], view: View): View {
  const equal = known.find((each) => same(each, view));
  if (equal !== undefined) return equal;
  if (known.push(view) > RECENT) known.shift();
  return view;
}

interface Made<View> {
  readonly view: View;
  readonly gm: boolean;
  /** What making it asked of its viewer, with their answers. */
  readonly asked: readonly (readonly [question: "owns" | "knowsPage", id: string, answer: boolean])[];
}

/** `make` learns of a viewer only by asking, so whoever would give it the same answers is given the same view. */
export function onceForEachSight<View>(make: (viewer: Sight) => View): (viewer: Sight) => View {
  const made: Made<View>[] = [];
  return (viewer) => {
    const known = made.find(
      ({ gm, asked }) => gm === viewer.gm && asked.every(([question, id, answer]) => viewer[question](id) === answer),
    );
    if (known) return known.view;

    const asked: Made<View>["asked"][number][] = [];
    const noting = (question: "owns" | "knowsPage") => (id: string) => {
      const answer = viewer[question](id);
      asked.push([question, id, answer]);
      return answer;
    };
    const { gm } = viewer;
    const fresh = make({ gm, owns: noting("owns"), knowsPage: noting("knowsPage") });
    const view = made.find((each) => same(each.view, fresh))?.view ?? fresh;
    if (made.push({ view, gm, asked }) > RECENT) made.shift();
    return view;
  };
}

/**
 * Keeps what `make` gives a viewer for as long as those fields of the state, and the viewer's access, stay the same. It
 * must read no others that can change, and is only for a state whose transaction is over.
 */
export function keptWhileSame<View>(
  fields: readonly [Collection, ...(keyof GameState)[]],
  make: (state: GameState, viewer: Viewer) => View,
): (state: GameState, viewer: Viewer) => View {
  const keptWith = remembered((_parts: object): { from: readonly unknown[]; access: unknown; view: View }[] => []);
  return (state, viewer) => {
    const [kept, from, access] = [keptWith(state[fields[0]]), fields.map((name) => state[name]), accessOf(viewer)];
    const known = kept.find((each) => each.from.every((parts, at) => parts === from[at]) && same(each.access, access));
    if (known) return known.view;
    const fresh = make(state, viewer);
    const view = kept.find((each) => same(each.view, fresh))?.view ?? fresh;
    if (kept.push({ from, access, view }) > RECENT) kept.shift();
    return view;
  };
}
