import { LIMITS } from "../../contract/common/limits.ts";

/** An address in the form that a post may hold, or null if it may not hold it. */
export function allowedLink(address: string): string | null {
  try {
    const { protocol, href } = new URL(address);
    return /^(https?|mailto):$/.test(protocol) && href.length <= LIMITS.link ? href : null;
  } catch {
    return null;
  }
}

/** Reads an address as people type it, with its protocol or without. */
export function typedLink(typed: string): string | null {
  const text = typed.trim();
  if (/^[^\s@/:]+@[^\s@/:]+$/.test(text)) return allowedLink(`mailto:${text}`);
  if (/^[^\s/:.]+(\.[^\s/:.]+)+(:\d+)?([/?#]|$)/.test(text)) return allowedLink(`https://${text}`);
  return allowedLink(text);
}
