import type { Translation } from "../es/site.ts";

export const alerts: Translation<"alerts"> = {
  title: "Alerts",
  kind: {
    turn: "It is your turn",
    deadline: "Your time is running out",
    nudge: "The GM misses you",
    whisper: "You were whispered to",
    mention: "You were mentioned",
  },
  times: "{{what}} {{times}} times",
  offer: "Alert me when it is my turn",
  about:
    "We tell you when it is your turn, when a deadline is near, when you are whispered to or mentioned, and of new posts in the scenes that you follow. An alert says only in which game: it never carries any of the story.",
  pushOn: "Alert me on this device",
  pushOff: "Stop alerting me on this device",
  pushUnavailable:
    "There are no notifications here: they need the site to use HTTPS and, on an iPhone, to be added to the home screen.",
  pushRefused: "The browser did not allow it. Check this site's notification permission.",
  email: "E-mail address for alerts",
  emailHint: "Leave it empty to get no e-mail.",
  codeStatus: {
    sending: "{{email}} is not confirmed yet: we are sending it a code.",
    sent: "{{email}} is not confirmed yet: we have sent it a code.",
    delayed:
      "The code for {{email}} could not be sent yet. We will keep trying; if it takes long, tell whoever runs this site.",
    failed: "The code could not be delivered to {{email}}. Check the address and save again.",
  },
  mailDelayed: "The latest e-mail could not be sent. If it keeps happening, tell whoever runs this site.",
  mailFailed: "The latest e-mail could not be delivered to this address. Check it.",
  pushLapsed: "Alerts have stopped on this device: turn them on again",
  unsubscribe: {
    title: "Stop the e-mails",
    text: "Tirada will stop writing to the address that got this link. You can add it again in your account.",
    submit: "Stop e-mailing me",
    done: "That address will get no more e-mail.",
  },
  code: "Code",
  codeHint: "If it has not come in five minutes, save again and we will send another.",
  confirm: "Confirm the address",
  confirmed: "The address is confirmed.",
  quiet: "Quiet hours",
  quietHint:
    "Whatever happens in them reaches you together when they end. A deadline's reminder comes before they begin.",
  from: "From",
  to: "To",
  save: "Save alerts",
  saved: "Saved.",
};
