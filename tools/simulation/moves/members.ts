import { type Movers, on } from "./mover.ts";
import { castOf, type Seat } from "./seat.ts";

const seated = ({ view }: Seat): Seat["view"]["members"] => view.members.filter(({ gone }) => !gone);
const players = (seat: Seat): Seat["view"]["members"] => seated(seat).filter(({ role }) => role === "player");
const readers = (seat: Seat): Seat["view"]["members"] => seated(seat).filter(({ role }) => role === "reader");
/** Seldom, and never the last player, so that most of a game is still played. */
const mayGo = (seat: Seat): boolean => players(seat).length > 1 && seat.chance.maybe(0.1);

export const MEMBERS = {
  "remove-member": on(1, players, ({ id }, seat) => (mayGo(seat) ? { memberId: id } : null)),
  "leave-game": on(1, seated, ({ id }, seat) => (id === seat.view.me.id && mayGo(seat) ? {} : null)),
  "hand-character": on(
    1,
    (seat) => castOf(seat),
    ({ id }, seat) => ({
      characterId: id,
      memberId: seat.chance.pick(seated(seat)).id,
      whispers: seat.chance.maybe(0.5),
    }),
  ),
  "make-player": on(1, readers, ({ id }) => ({ memberId: id })),
  "hand-chair": on(1, players, ({ id }, { chance }) => (chance.maybe(0.2) ? { memberId: id } : null)),
} satisfies Partial<Movers>;
