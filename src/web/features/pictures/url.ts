export function pictureUrl(gameId: string, pictureId: string): string {
  return `/api/games/${gameId}/pictures/${encodeURIComponent(pictureId)}`;
}
