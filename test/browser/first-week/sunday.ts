import { road } from "./road.ts";
import type { Story } from "./story.ts";
import { workshop } from "./workshop.ts";

export async function sunday(story: Story) {
  await road(story);
  await workshop(story);
}
