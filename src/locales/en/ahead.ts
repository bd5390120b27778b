import type { Translation } from "../es/site.ts";

export const ahead: Translation<"ahead"> = {
  outcomes: {
    write: "Write the outcomes ahead",
    success: "If it succeeds",
    failure: "If it fails",
    hint: "Once a roll is final, the text that fits is posted to those who see it. Only you see the other.",
    sealedHint: "The task is sealed: nothing is posted until you unseal it.",
    written: "Outcomes written ahead",
    onUnsealing: "Its outcome is posted when you unseal it",
    read: "Read them",
    reveal: {
      label: "On a success, reveal to those who see the roll",
      pick: "Choose a page of the codex",
      drop: "Reveal nothing",
      nothing: "That page has no part of yours left to reveal.",
      open: "See the page that it reveals",
    },
  },
  post: {
    later: "Keep for later",
    keep: "Keep it ready",
    goesOut: "It is published",
    when: { told: "When I say", replied: "When everyone has replied" },
    about: {
      told: "Nobody else sees it until it is published.",
      replied:
        "It goes out by itself when the last player replies, passes or runs out of time. Of several, one goes each time.",
      nextTime: "This scene waits for no reply now: it will go out the next time that everyone has replied.",
    },
    title: "Posts for later",
    waiting_one: "{{count}} post for later",
    waiting_other: "{{count}} posts for later",
    none: "None is left in this scene.",
    waitsFor: "Will wait for: {{names}}",
    publish: "Publish now",
    edit: "Edit the post for later",
    discard: "Discard",
    discardIt: "Discard this post?",
    lost: "Its text is lost.",
    notSent: "It could not go out: check it",
    held: "It was due, but its speaker, its readers or what it quotes have changed. Check it.",
    gone: "This post has been published or discarded. Saving keeps your text as a new one.",
  },
};
