import { createHash, randomBytes, randomInt } from "node:crypto";
import { nanoid } from "nanoid";

export function newId(): string {
  return nanoid(16);
}

export function fairDie(sides: number): number {
  return randomInt(1, sides + 1);
}

/** A secret for a cookie or a link. Only its `digest` is ever stored. */
export function newToken(): string {
  // Hexadecimal, because chat apps leave a closing - or _ out of a link.
  return randomBytes(24).toString("hex");
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}
