/** @import { Refusal } from "../../../contract/common/refusals.ts" */
/** @import { Contents, Skip } from "./protocol.ts" */

/** Ends the whole import. Any other error costs only the pack that it is in. */
export class PastLimit extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

/**
 * @param {Skip["reason"]} reason
 * @param {Skip["params"]} params
 * @returns {Contents}
 */
export function nothing(reason, params = {}) {
  return { documents: [], skips: [{ name: null, reason, params }] };
}
