import type { Translation } from "../es/site.ts";

export const told: Translation<"told"> = {
  follow: {
    title: "My alerts of new posts",
    about:
      "These are yours alone, and are saved as you choose. Even in a muted scene, we tell you of your turns, whispers and mentions.",
    label: "Alert me of this scene's posts",
    pace: { "at-once": "At once", daily: "Once a day", never: "Never" },
    hint: {
      "at-once": "Except in your quiet hours, or if you have read them.",
      daily: "At 19:00, if you have new ones left to read.",
      never: "We will still tell you of your turns, whispers and mentions.",
    },
    turnOn: "Turn on alerts in my account",
  },
  discord: {
    title: "Discord",
    about:
      "Tirada can tell a channel whose turn it is, with the names of the game, the scene and the characters. It never tells of hidden scenes, scenes with a cast, or whispers. If you hand over the GM's chair, it is disconnected.",
    url: "Webhook address",
    urlHint: "Copy it in Discord: Edit Channel, Integrations, Webhooks. It is a secret: nobody will see it here again.",
    connect: "Connect the channel",
    disconnect: "Disconnect",
    test: "Send a test message",
    named: { es: "Webhook {{number}}, with messages in Spanish.", en: "Webhook {{number}}, with messages in English." },
    sent: "Last message delivered: {{when}}.",
    failed: "Last failure: {{when}}.",
    why: {
      gone: "Discord no longer knows this webhook. Make another and paste its address.",
      limited: "Discord asked us to wait before sending more.",
      refused: "Discord refused the message. Check that the webhook is a text channel's.",
      unreachable: "Discord could not be reached.",
    },
  },
};
