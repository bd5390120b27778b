import { same } from "../../referee/text/same.ts";
import type { Sight } from "../model/viewer.ts";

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
