export const MEGABYTE = 1024 * 1024;

/** The stated limits on input. This file imports nothing, so that the browser can use it without the schemas. */
export const LIMITS = {
  accountName: 40,
  passwordMin: 8,
  passwordMax: 200,
  name: 80,
  line: 300,
  text: 5_000,
  recap: 2_000,
  premise: 1_000,
  postCharacters: 50_000,
  /** Blocks, runs of text and their marks, in all. */
  postNodes: 10_000,
  headingLevels: 3,
  /** A list, and those within it. */
  listLevels: 3,
  tableColumns: 12,
  /** The addresses of a post's links, together. */
  postLinkCharacters: 50_000,
  /** Posts quoted, and pictures shown, in one post. */
  citations: 50,
  pictureBytes: 25 * MEGABYTE,
  /** A phone's "64 megapixels" are a little over that. */
  picturePixels: 65_000_000,
  pictureSide: 16_384,
  /** For a picture that its decoder must hold whole. */
  pictureMemory: 160_000_000,
  /** What one member's pictures may take up in one game, as stored, and how long one that nothing shows is kept. */
  pictureRoom: 300 * MEGABYTE,
  unusedPictureDays: 30,
  /** The earlier copies that a draft may name as its own. */
  draftKeys: 20,
  /** What the server keeps for one member: how many forms, and how many characters of JSON in all drafts. */
  formDrafts: 200,
  draftRoom: 5 * MEGABYTE,
  link: 2_000,
  listItems: 100,
  claims: 8,
  /** The defences, or the rerolls, that one command answers. */
  batch: 20,
  /** The imported posts whose readers one command sets. */
  postsAtOnce: 200,
  /** Of a story that is moved in at one time. */
  storyAuthors: 2_000,
  /** The most NPC turns that one agreement to play out a fight covers. */
  playOutRounds: 10,
  /** Of one ability, item or creature. */
  effects: 12,
  /** The tasks for which one creature counts as another level. */
  otherLevels: 20,
  /** The rows of a random table. */
  tableRows: 500,
  /** Rolls for loot at one time, and the tables that one roll goes through. */
  lootRolls: 10,
  lootDepth: 5,
  /** One account's library: its entries, and their details as JSON. */
  libraryEntries: 10_000,
  libraryBytes: 20 * MEGABYTE,
  steps: 10,
  difficulty: 10,
  /** One that a rule works out, such as crafting's. */
  derivedDifficulty: 30,
  pool: 999,
  edge: 20,
  armor: 20,
  quantity: 9_999,
  /** Open at once, for one character. */
  projects: 10,
  money: 9_999_999,
  windowHours: 24 * 30,
  charactersPerPlayer: 10,
  scenes: 500,
  npcs: 1_000,
  /** A game's seats, with those of members who are gone; its open decisions; and its posts and cards. */
  members: 1_000,
  decisions: 2_000,
  entries: 1_000_000,
  /** Its state as JSON, which is all but the story; and the values of one character, NPC or card in it. */
  stateBytes: 8 * MEGABYTE,
  stateValues: 200_000,
  partValues: 50_000,
  lastingModifiers: 20,
  /** NPCs in one fight, and NPC actions in one post. */
  foes: 50,
  /** Prepared in one game. */
  encounters: 100,
  /** The posts that wait to be published in one game, and their characters of JSON together. */
  postsAhead: 30,
  postsAheadRoom: 300_000,
  /** The pages of the codex that the GM writes, those of each player, and one author's parts of one page. */
  pages: 1_000,
  pagesPerPlayer: 100,
  pageParts: 30,
  rounds: 20,
  legs: 20,
  leastKm: 0.01,
  km: 100_000,
  /** A jump or a push. */
  leastMetres: 0.1,
  metres: 100,
  year: 99_999,
  /** Unread entries are counted up to here. */
  unread: 100,
  page: 30,
  /** A page of long posts ends early, once it has this many bytes of them on one side of its cursor. */
  pageBytes: 250_000,
  /** One person's private notes on a game, in characters. */
  notes: 100_000,
  /** Enough for a pasted paragraph. */
  searchWords: 100,
  searchCharacters: 1_000,
  /** The pages, items and notes that a search gives at a time. */
  worldPage: 10,
  /** A character file, and the longest list that is read from one. */
  fileBytes: 5 * MEGABYTE,
  fileEntries: 1_000,
  /** What a character file may hold in all, which bounds the time that reading it takes. */
  fileValues: 50_000,
  fileTags: 15_000,
  fileWords: 150_000,
  /** Of a request's body and of a character file. */
  nesting: 32,
  bodyValues: 50_000,
  /** An account that is in this many can start or import no other. */
  games: 100,
  /** What a site may store until its owner says otherwise, and the share of that which files and new games may reach. */
  siteMegabytes: 2_048,
  growthShare: 0.9,
  /** What the requests under way are given when the server is told to stop. */
  drainSeconds: 10,
  /** By one account, unless the host raises it. */
  requestsAMinute: 1_200,
  /** Failed tries at a password or a link, from one address. */
  guessesAMinute: 20,
} as const;

/**
 * What an import takes; a file's size is bounded only by the site's room. docs/limits.md states them. Each is above
 * what play allows, since a deadline is never refused and older releases let a game grow further.
 */
export const IMPORT_LIMITS = {
  lineBytes: 2.5 * LIMITS.stateBytes,
  nesting: LIMITS.nesting,
  stateValues: 2.5 * LIMITS.stateValues,
  /** Of any other line, and of each part of the state. */
  values: 2 * LIMITS.partValues,
  members: 5 * LIMITS.members,
  decisions: 5 * LIMITS.decisions,
  /** Entries and pictures together. */
  keys: 1.5 * LIMITS.entries,
};

/** Of one import into a library, with all its files together. */
export const PACK_LIMITS = {
  files: 500,
  bytes: 200 * MEGABYTE,
  /** The packs alone, since a zip's pictures are never unpacked. */
  unpacked: 64 * MEGABYTE,
  zipEntries: 50_000,
  documents: 20_000,
  /** Of one document, which bounds how long the server gives it at a stretch. */
  documentBytes: 256 * 1024,
  /** An entry of our own file holds no HTML to convert, and may be as large as any that a library takes. */
  ownEntryBytes: 3 * MEGABYTE,
  /** For the process that opens them. */
  seconds: 120,
  memory: 384 * MEGABYTE,
} as const;

/** Of the stories that are moved in at one time, with all their files together. */
export const STORY_LIMITS = {
  /** A saved page comes with a folder of dozens. */
  files: 5_000,
  bytes: 500 * MEGABYTE,
  /** One page or one export, which is parsed whole. */
  fileBytes: 64 * MEGABYTE,
  /** The tags of one page, and the values of one export. */
  fileTags: 600_000,
  fileValues: 4_000_000,
  posts: 100_000,
  /** What one post may take in its file, markup included. */
  postSource: 1_000_000,
  /** For the process in which a server reads them. */
  seconds: 240,
  memory: 1_024 * MEGABYTE,
} as const;

/** A file is sent in pieces of this size, so that no request lasts long on a slow connection. */
export const PIECE_BYTES = 1_048_576;
