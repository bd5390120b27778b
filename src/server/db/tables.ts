import type { Generated, Kysely } from "kysely";
import type { LibraryKind } from "../../contract/library/kinds.ts";
import type { AlertKind, MailStatus } from "../../contract/site/alerts.ts";
import type { Pace, SetWebhook, WebhookFailure } from "../../contract/site/told.ts";

// Only text, integers and bytes, which SQLite and PostgreSQL share: a flag is 0 or 1, a time is in milliseconds, JSON is text.

type Flag = 0 | 1;

export interface Tables {
  accounts: {
    id: string;
    name: string;
    folded_name: string;
    password_hash: string;
    owner: Flag;
    created_at: number;
    suspended: Generated<Flag>;
  };
  sessions: { token_hash: string; account_id: string; expires_at: number };
  links: {
    id: string;
    kind: "setup" | "reset" | "invitation";
    /** The account to reset or the game to join; empty for the setup. */
    subject_id: string;
    label: string;
    created_at: number;
    expires_at: number;
    used_by: string | null;
    revoked: Flag;
  };
  /** A link has a token for each time that it was handed out; using one uses up them all. */
  link_tokens: { token_hash: string; link_id: string };
  /** The seat or the character that an invitation gives. */
  link_claims: { link_id: string; claim: string };
  /** What each request with an `Idempotency-Key` did. */
  requests: { account_id: string; key: string; fingerprint: string; outcome: string; created_at: number };

  /** `version` counts the rows of its log, and `last_position` its entries. */
  games: {
    id: string;
    version: number;
    last_position: number;
    deadline: number | null;
    /** The length of the outages by which its deadlines have yet to be moved: see deadlines/pulse.ts. */
    time_owed: Generated<number>;
    /** The latest attempt to move a story in, which alone may go on: see moving/mover.ts. */
    move_id: Generated<string | null>;
  };
  /** One row: the last moment at which some process was serving. */
  pulse: { id: 1; at: number };
  /** `account_id` is null once the member is gone. They last posted at `posted_at`, and the GM last nudged them at `nudged_at`. */
  members: {
    id: string;
    game_id: string;
    account_id: string | null;
    joined_at: number;
    posted_at: Generated<number | null>;
    nudged_at: Generated<number | null>;
  };
  game_log: {
    game_id: string;
    version: number;
    format: number;
    at: number;
    member_id: string | null;
    cause: string;
    events: string;
    /** 1 while its events hold the words of a post: see store/log-words.ts. */
    has_words: Generated<number>;
  };
  /** Recent changes, for the other processes: see store/relay.ts. Empty on SQLite. */
  relays: { game_id: string; version: number; at: number; change: string };
  snapshots: { game_id: string; version: number; format: number; state: string };
  /** What a home page needs of a state: see store/outlines.ts. */
  outlines: { game_id: string; version: number; format: number; state: string };

  entries: {
    id: string;
    game_id: string;
    scene_id: string;
    /** Negative for an imported post: see store/imported.ts. */
    position: number;
    audience: string;
    pinned: Flag;
    format: number;
    /** Null once deleted: the row stays so that it still works as a cursor. */
    body: string | null;
    /** The game's version when it last changed, by which an export catches up; 0 if it never has. */
    revised_in: Generated<number>;
    /** The latest of a card's steps in the ledger, or 0. Null for a post. */
    last_step: number | null;
    /** 1 until its present words are in `entry_words`. */
    unfiled: Generated<Flag>;
  };
  /** Where an imported post came from: see store/imported.ts. */
  imported_posts: {
    entry_id: string;
    scene_key: string;
    key: string;
    at: number;
    author: string;
    voice_id: string | null;
  };
  /** The index of who may read what. */
  entry_readers: { scene_id: string; reader_id: string; position: number; author_id: string };
  /** What search and the roll log read, in the order of `key`: see store/words.ts. */
  entry_words: { key: number; entry_id: string; game_id: string; words: string };
  /** Kept by account and not by member, so whoever takes over a seat does not get them. */
  notes: { account_id: string; game_id: string; revision: number; text: string };
  /** `speaker` is the name that it bore, empty for the narrator, if the next version has another. */
  post_versions: {
    entry_id: string;
    number: number;
    at: number;
    document: string;
    note: string;
    speaker: string | null;
  };
  /** Each is a WebP file. `member_id` uploaded it. */
  pictures: { id: string; game_id: string; member_id: string; created_at: number; bytes: Buffer };
  /** The index of the posts that show a picture, and to whom. */
  picture_uses: { picture_id: string; entry_id: string; scene_id: string; audience: string };
  /** `key` is the request key that it will be sent under. `body` is null once it has been. */
  drafts: {
    member_id: string;
    scene_id: string;
    purpose: string;
    key: string;
    body: string | null;
    taken: string;
    changed_at: number;
  };
  /** The subject is a decision, a post, or a scene with new posts. It may be told from `at` on; `due_at` is null once it has gone out. */
  alerts: { member_id: string; kind: AlertKind; subject_id: string; at: number; due_at: number | null };
  /** `code_hash` is null once the address in `choices` is confirmed. */
  alert_settings: {
    account_id: string;
    choices: string;
    origin: string;
    code_hash: string | null;
    code_sent_at: number;
    /** Limits how often codes are sent: see alerts/settings.ts. */
    codes_until: number;
    mail_status: MailStatus;
    told_at: number;
  };
  /** One that its push service has `ended` is kept, so that its browser knows to subscribe again. */
  push_subscriptions: { session_id: string; endpoint: string; account_id: string; keys: string; ended: Flag };
  /** Only what a member has chosen: other scenes follow their kind. */
  follows: { member_id: string; scene_id: string; pace: Pace };
  /** `address` is a secret of the GM who named it, so it is no part of the game's state. See alerts/webhooks.ts. */
  webhooks: {
    game_id: string;
    id: string;
    member_id: string;
    account_id: string;
    address: string;
    language: SetWebhook["language"];
    origin: string;
    /** The keys of the game's public turns, as of its latest change. */
    turns: string;
    /** When turns were last told, and when they next may be. */
    told_at: number;
    free_at: number;
    /** Discord asked to be sent nothing before this. */
    limited_until: number;
    sent_at: number | null;
    failed_at: number | null;
    failure: WebhookFailure | null;
  };
  outbox: {
    id: string;
    account_id: string;
    kind: "mail" | "code" | "push" | "discord";
    letter: string;
    due_at: number;
    attempts: number;
  };
  /** `origin` is what an import knows an entry by. The columns from `bytes` on follow from it: see library/rows.ts. */
  library_entries: {
    id: string;
    account_id: string;
    origin: string;
    pack: string;
    kind: LibraryKind;
    hidden: Flag;
    shared: Generated<Flag>;
    revision: Generated<number>;
    bytes: number;
    name_words: string;
    words: string;
    details: string;
  };
  site_secrets: { name: string; value: string };
  /** A file on its way to being the game `game_id`, packs on theirs to a library or a story on its to a game: see archive/staging.ts. */
  imports: {
    game_id: string;
    account_id: string;
    bytes: number;
    status: "receiving" | "reading" | "previewed" | "story-previewed" | "done" | "abandoned";
    expires_at: number;
  };
  /** Games that nobody can reach any more, and whose rows are being deleted: see archive/discard.ts. */
  discarded_games: { game_id: string };
  /** What the owner has chosen. */
  site_settings: { name: "storage_megabytes"; value: number };
  import_pieces: { game_id: string; number: number; bytes: Buffer };
  /** The furthest that a member has read. What they have not seen before it is in `unread_spans`. */
  read_marks: { member_id: string; scene_id: string; position: number };
  /** Positions that a member skipped, or, if `renewed`, one card that has changed: see story/unread.ts. */
  unread_spans: { member_id: string; scene_id: string; renewed: Flag; first: number; last: number };
  /** `at` is when a member last had the game open. The rest is what they could see then: see visits/visits.ts. */
  visits: { member_id: string; at: number; latest: string; arrived: string; departed: string };
  /** The index of the posts that quote a post, now or in an earlier text. */
  quotes: { source_id: string; entry_id: string };
  /** The text of a part of the codex, and its folded words, each after a space. Who reads it is in the game's state. */
  page_parts: { game_id: string; id: string; words: string; document: string };
  /** The indexes of the parts that link to a page, and of the posts that do or that its NPC speaks. */
  page_links: { game_id: string; part_id: string; page_id: string };
  page_posts: { game_id: string; page_id: string; entry_id: string };
}

/** The database, or a transaction on it. SQLite has one connection, so inside a transaction use only its handle. */
export type Db = Kysely<Tables>;
