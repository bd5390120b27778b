import type { CommandInput, CommandName } from "../../../src/contract/game/commands.ts";
import type { Seat } from "./seat.ts";

export interface Mover<Input> {
  /** How often it is tried, against the others'. What is owed weighs more, so that play moves on. */
  readonly weight: number;
  /** Null if this member sees nothing to make the move on. */
  readonly choose: (seat: Seat) => Input | null;
}

export type Movers = { readonly [Name in CommandName]: Mover<CommandInput<Name>> };

/** A move that is made on one of some things which the member can see. */
export function on<Subject, Input>(
  weight: number,
  subjects: (seat: Seat) => readonly Subject[],
  make: (subject: Subject, seat: Seat) => Input | null,
): Mover<Input> {
  return {
    weight,
    choose(seat) {
      const found = subjects(seat);
      return found.length === 0 ? null : make(seat.chance.pick(found), seat);
    },
  };
}
