import type { TFunction } from "i18next";
import type { Problem } from "./problems.ts";

export function refusalText({ code, params }: Problem, t: TFunction): string {
  return t(`refusals.${code}`, { ...params });
}
