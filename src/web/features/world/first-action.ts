import type { Action } from "../../../contract/world/action.ts";

/** An action as its form starts out. No distance is presumed. */
export function firstAction(kind: Action["kind"]): Action {
  switch (kind) {
    case "identify":
    case "operate":
      return { kind, itemId: null };
    case "disable":
      return { kind, wreck: false };
    case "climb":
      return { kind, underFire: false };
    case "ride":
      return { kind, tricky: false };
    case "jump":
      return { kind, metres: Number.NaN, style: "standing" };
    case "move":
      return { kind, heading: null };
    case "push":
      return { kind, metres: Number.NaN, solid: true, heading: null };
    default:
      return { kind };
  }
}

export function lacksMetres(action: Action): boolean {
  return "metres" in action && Number.isNaN(action.metres);
}
