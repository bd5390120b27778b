export interface Depletion {
  readonly atMost: number;
  readonly sides: number;
}

/** character.cypher: what some cyphers count for toward the limit. */
export function cypherLoad(cyphers: readonly { readonly occultic?: boolean; readonly quantity?: number }[]): number {
  return cyphers.reduce((sum, { occultic, quantity = 1 }) => sum + quantity * (occultic ? 2 : 1), 0);
}

/** character.artifact: whether the use that rolled this die is its last. */
export function depletes({ atMost }: Depletion, die: number): boolean {
  return die <= atMost;
}
