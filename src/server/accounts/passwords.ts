import { hash, verify } from "@node-rs/argon2";

// Keyboards differ in how they encode a letter such as ñ, so a password is normalised first.

/** Argon2id with 19 MiB and 2 passes, the library's defaults. It is slow: never call it inside a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

/** Without a hash it fails just as slowly, so that timing does not tell which names exist. */
export async function checkPassword(stored: string | undefined, password: string): Promise<boolean> {
  if (stored !== undefined) return verify(stored, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}
