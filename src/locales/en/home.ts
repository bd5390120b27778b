import type { home as es } from "../es/home.ts";
import type { Shape } from "../shape.ts";

export const home: Shape<typeof es> = {
  owed: "Your move",
  nothingOwed: "Nobody is waiting for you right now.",
  games: "Your games",
  none: "You are in no game yet",
  noneText: "Create one to run it, or open the invitation link that your GM gives you.",
  create: "New game",
  createText: "It is private, and you are its GM.",
  submit: "Create the game",
  open: "See the game",
  openNamed: "See the game {{name}}",
  paused: "paused",
  waiting: "waiting for {{whom}}",
  waitingForYou: "waiting for you",
  forName: "{{name}}",
  forGm: "the GM",
  forYou: "you",
  idle: "waiting for nobody",
};
