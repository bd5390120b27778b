import { useLocationProperty } from "wouter/use-browser-location";

/** What follows the address's "#": a link's token, or a rule's id. */
export function useHash(): string {
  return useLocationProperty(() => location.hash.slice(1));
}
