import type { alerts as es } from "../es/alerts.ts";
import type { Shape } from "../shape.ts";

export const alerts: Shape<typeof es> = {
  title: "Alerts",
  kind: {
    turn: "It is your turn",
    deadline: "Your time is running out",
    whisper: "You were whispered to",
    mention: "You were mentioned",
  },
  times: "{{what}} {{times}} times",
  offer: "Alert me when it is my turn",
  about:
    "We tell you when it is your turn, when a deadline is near, and when you are whispered to or mentioned. An alert says only in which game: it never carries any of the story.",
  pushOn: "Alert me on this device",
  pushOff: "Stop alerting me on this device",
  pushUnavailable:
    "There are no notifications here: they need the site to use HTTPS and, on an iPhone, to be added to the home screen.",
  pushRefused: "The browser did not allow it. Check this site's notification permission.",
  email: "E-mail address for alerts",
  emailHint: "Leave it empty to get no e-mail.",
  codeSent: "{{email}} is not confirmed yet: we have sent it a code.",
  code: "Code",
  codeHint: "If it has not come in five minutes, save again and we will send another.",
  confirm: "Confirm the address",
  confirmed: "The address is confirmed.",
  quiet: "Quiet hours",
  quietHint: "Whatever happens in them reaches you together when they end.",
  from: "From",
  to: "To",
  save: "Save alerts",
  saved: "Saved.",
};
