import { SITUATIONS, type Situation, situationModifiers } from "../../../rules/index.ts";
import { capital } from "../../ui/format.ts";

/** fight.situation as the reference lists it, read from the rule itself so that the two cannot differ. */
export function situationRows(
  nameOf: (situation: Situation) => string,
  signed: (steps: number) => string,
): Record<"name" | "melee" | "ranged", string>[] {
  return SITUATIONS.map((situation) => {
    const steps = (ranged: boolean): string => signed(situationModifiers([situation], ranged)[0]?.amount ?? 0);
    return { name: capital(nameOf(situation)), melee: steps(false), ranged: steps(true) };
  });
}
