import type { ReactNode } from "react";
import type { Refusal } from "../../../contract/common/refusals.ts";
import { Problems, useFieldProblem } from "../../ui/Form.tsx";

/** Why the table would refuse a form as it stands, unless the table has just said the same beside that field. */
export function Foreseen({ refusal }: { refusal: Refusal | null }): ReactNode {
  const told = useFieldProblem(refusal?.field ?? "");
  return refusal && told?.code !== refusal.code && <Problems problems={[refusal]} />;
}
