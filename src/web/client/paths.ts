type Section =
  | "more"
  | "search"
  | "rolls"
  | "notes"
  | "characters"
  | "codex"
  | "npcs"
  | "library"
  | "travel"
  | "workshop"
  | "stash"
  | "rules"
  | "players"
  | "settings"
  | "moving"
  | "imported"
  | "export";

/** The site's addresses. */
export const paths = {
  home: "/",
  account: "/account",
  site: "/site",
  library: "/library",
  rules: "/rules",
  /** The reference is also a section of each game, so that looking a rule up does not leave the table. */
  rule: (gameId: string, id: string): string => `${paths.section(gameId, "rules")}#${id}`,
  game: (gameId: string): string => `/games/${gameId}`,
  /** The game's log is a scene too, under `view.logId`. */
  scene: (gameId: string, sceneId: string): string => `/games/${gameId}/scenes/${sceneId}`,
  entry: (gameId: string, sceneId: string, entryId: string): string =>
    `${paths.scene(gameId, sceneId)}?entry=${entryId}`,
  /** The same, with the composer open and addressed to that entry's readers. */
  writeAt: (gameId: string, sceneId: string, entryId: string): string =>
    `${paths.entry(gameId, sceneId, entryId)}&write`,
  /** Where the GM says who reads the imported posts of a scene. */
  review: (gameId: string, sceneId: string): string => `${paths.section(gameId, "imported")}/${sceneId}`,
  character: (gameId: string, characterId: string): string => `/games/${gameId}/characters/${characterId}`,
  editCharacter: (gameId: string, characterId: string): string => `${paths.character(gameId, characterId)}/edit`,
  newCharacter: (gameId: string): string => `/games/${gameId}/characters/new`,
  page: (gameId: string, pageId: string): string => `${paths.section(gameId, "codex")}/${pageId}`,
  picture: (gameId: string, pictureId: string): string =>
    `/api/games/${gameId}/pictures/${encodeURIComponent(pictureId)}`,
  section: (gameId: string, section: Section): string => `/games/${gameId}/${section}`,
} as const;
