import type { Stretch } from "../../../../contract/site/archive.ts";
import { request } from "../../../client/request.ts";
import { patiently, type Watch } from "./job.tsx";

/** All of a scene's entries, a few hundred at a time. From the latest, so that it ends however much is written meanwhile. */
export async function* stretchesBackwards(
  gameId: string,
  sceneId: string,
  watch: Watch,
): AsyncGenerator<Stretch["entries"]> {
  for (let query: string | null = ""; query !== null; ) {
    const path: string = `/games/${gameId}/scenes/${sceneId}/stretch${query}`;
    const { entries, older }: Stretch = await patiently(watch, () => request<Stretch>("GET", path));
    yield entries;
    const [first] = entries;
    query = first && older ? `?before=${first.id}` : null;
  }
}
