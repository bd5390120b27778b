import type { letters as es } from "../es/letters.ts";
import type { Shape } from "../shape.ts";

export const letters: Shape<typeof es> = {
  turn: "it is your turn",
  deadline: "your time is running out",
  whisper: "you have a whisper",
  mention: "you were mentioned",
  nudge: "the GM misses you",
  post: "there are new posts",
  discord: {
    turn: "“{{scene}}” is waiting for {{names}}.",
    gm: "the GM",
    others: "{{others}} more",
    moreScenes: "More scenes are waiting too.",
    test: "{{game}}\nThis is a test. Tirada will say here whose turn it is.",
  },
  until: "Deadline: {{when}}",
  several: "You have alerts in {{games}} games",
  codeTitle: "Your Tirada code",
  code: "To get Tirada's alerts here, type this code in your account: {{code}}\nIf you did not ask for it, do nothing.",
  footer: "You can change or stop these alerts at {{url}}",
};
