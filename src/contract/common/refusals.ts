import { LIMITS, MEGABYTE } from "./limits.ts";

/** Every reason for which the server says no, with its HTTP status. The codes are stable; the locales word them. */
export const REFUSAL_STATUS = {
  // One field of the input. `limit` is a parameter of those that have one.
  required: 400,
  "too-small": 400,
  "too-big": 400,
  "too-short": 400,
  "too-long": 400,
  "too-many": 400,
  "post-too-heavy": 400,
  "not-a-whole-number": 400,
  "invalid-input": 400,
  duplicate: 400,
  "over-maximum": 400,
  "one-suit": 400,
  "invalid-dice": 400,
  "invalid-email": 400,

  // The request as a whole.
  "signed-out": 401,
  "wrong-credentials": 401,
  "wrong-password": 403,
  "wrong-code": 403,
  "account-suspended": 403,
  "too-many-codes": 429,
  "no-mail": 409,
  "unknown-push-service": 400,
  "not-a-webhook": 400,
  "no-webhook": 409,
  "wrong-origin": 403,
  forbidden: 403,
  "not-found": 404,
  "name-taken": 409,
  "already-a-member": 409,
  "too-many-games": 409,
  "too-many-members": 409,
  "too-many-decisions": 409,
  "story-too-long": 409,
  "game-too-large": 409,
  "key-reused": 409,
  "link-used": 410,
  "link-revoked": 410,
  "link-expired": 410,
  "link-unknown": 404,
  "too-large": 413,
  "unsupported-media": 415,
  "rate-limited": 429,
  "too-many-streams": 429,
  "server-error": 500,
  "storage-full": 507,
  "site-full": 507,
  "site-nearly-full": 507,

  // A character file.
  "file-empty": 400,
  "file-too-large": 413,
  "file-not-text": 400,
  "file-cut-off": 400,
  "file-unknown": 400,
  "file-vehicle": 400,
  "file-not-a-character": 400,
  "file-newer": 400,
  "file-invalid": 400,
  "file-too-many": 400,
  "file-too-intricate": 413,

  // Packs for a library.
  "packs-too-large": 413,
  "packs-too-many-files": 413,
  "packs-unpack-too-large": 413,
  "packs-too-many": 413,
  "packs-too-slow": 413,
  "pack-too-heavy": 413,
  "packs-lapsed": 404,

  // A story that is moved in.
  "story-too-large": 413,
  "story-too-heavy": 413,
  "too-many-authors": 413,

  // A post's content, and pictures.
  "secret-tag": 409,
  "spoiler-tag": 409,
  "quote-wider": 409,
  "quote-gone": 404,
  "no-longer-ahead": 409,
  "too-much-ahead": 409,
  "too-many-pages": 409,
  "too-many-parts": 409,
  "already-revealed": 409,
  "page-of-npc": 409,
  "picture-gone": 404,
  "not-a-picture": 400,
  "picture-too-large": 413,
  "picture-too-many-pixels": 413,
  "picture-too-long": 413,
  "pictures-full": 409,
  "drafts-full": 409,

  // The table.
  "decision-closed": 409,
  "terms-changed": 409,
  "changed-meanwhile": 409,
  "no-default": 409,
  "one-character-only": 409,
  "not-approved": 409,
  "already-approved": 409,
  "not-in-scene": 409,
  "npc-hidden": 409,
  "nothing-changed": 409,
  "cannot-act": 409,
  "not-on-sheet": 409,
  "no-ammunition": 409,
  "effort-over-limit": 409,
  "pool-too-low": 409,
  "would-empty-pool": 409,
  "retry-needs-effort": 409,
  "retry-not-allowed": 409,
  "roll-pending": 409,
  "not-enough-xp": 409,
  "no-allies": 409,
  "gift-to-self": 409,
  "needs-difficulty": 409,
  "not-latest-routine": 409,
  "cannot-correct": 409,
  "cannot-place": 400,
  "already-chosen": 409,

  // People coming and going, and closed scenes.
  "hand-chair-first": 409,
  "only-owner": 409,
  "seat-taken": 409,
  "only-reads": 409,
  "nudged-already": 409,
  "scene-closed": 409,
  "scene-busy": 409,

  // Fights, teamwork and recovery.
  "fight-running": 409,
  "no-fight": 409,
  "not-in-fight": 409,
  "already-fighting": 409,
  "window-closed": 409,
  "already-proposed": 409,
  "nothing-to-play-out": 409,
  "question-open": 409,
  "no-action-left": 409,
  "defend-first": 409,
  "target-fallen": 409,
  "out-of-reach": 409,
  "one-target": 409,
  harmless: 409,
  surprised: 409,
  "npc-cannot-act": 409,
  "encounter-gone": 409,
  "is-companion": 409,
  "needs-foe": 409,
  "needs-winner": 409,
  "not-guarding": 409,
  "cannot-protect": 409,
  "already-interposed": 409,
  "second-teamwork": 409,
  "teamwork-mismatch": 409,
  "needs-skill": 409,
  "cannot-help": 409,
  "not-a-wound": 409,
  "recovery-used": 409,
  "recovery-limit": 409,
  "no-time-to-rest": 409,
  "cannot-trade": 409,
  "already-aided": 409,

  // Time, items, a character's growth and the workshop.
  "no-time-pending": 409,
  "end-of-calendar": 409,
  "item-gone": 409,
  "item-depleted": 409,
  "not-that-many": 409,
  "no-room": 409,
  "gear-differs": 409,
  "not-in-stash": 409,
  "stash-full": 409,
  "loot-gone": 409,
  "not-identified": 409,
  "wrong-points": 409,
  "does-not-add-up": 409,
  "needs-xp": 409,
  "step-taken": 409,
  "last-tier": 409,
  "already-specialized": 409,
  "needs-materials": 409,
  "needs-trained": 409,
  "needs-specialized": 409,
  "no-time-to-craft": 409,
  "no-time-to-travel": 409,
  "hopeless-work": 409,
  "project-held": 409,

  // The library.
  "library-full": 409,
  "already-in-library": 409,
  "entry-changed": 409,

  // Surroundings and standard actions.
  "must-push": 409,
  "not-weightless": 409,
  "no-surface": 409,
  "needs-rating": 409,
  "needs-tools": 409,
  "already-understood": 409,

  // Importing a game.
  "not-an-export": 400,
  "export-newer": 400,
  "export-cut-off": 400,
  "export-damaged": 400,
  "export-too-deep": 400,
  "export-too-large": 413,
  "export-unpacks-too-large": 413,
  "export-too-many-lines": 413,
  "export-line-too-long": 413,
  "export-too-intricate": 413,
} as const;

export type RefusalCode = keyof typeof REFUSAL_STATUS;

export interface Refusal {
  readonly code: RefusalCode;
  /** The dotted path, within the request's body, of the field at fault: `sheet.pools.might`, `sheet.skills.0.name`. */
  readonly field?: string | undefined;
  readonly params?: Readonly<Record<string, string | number>> | undefined;
}

/** The body of every error response. `code` repeats the first problem's. */
export interface ErrorBody {
  readonly code: RefusalCode;
  readonly problems: readonly Refusal[];
}

export const FILE_TOO_LARGE: Refusal = { code: "file-too-large", params: { megabytes: LIMITS.fileBytes / MEGABYTE } };

/** The browser says so too, before sending anything. */
export const PICTURE_TOO_LARGE = {
  code: "picture-too-large",
  params: { megabytes: LIMITS.pictureBytes / MEGABYTE },
} as const satisfies Refusal;

export function isRefusal(result: object): result is Refusal {
  return "code" in result;
}
