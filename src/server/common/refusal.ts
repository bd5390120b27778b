import type { Refusal } from "../../contract/common/refusals.ts";

export function isRefusal(result: object): result is Refusal {
  return "code" in result;
}
