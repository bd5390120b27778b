import { LIMITS } from "../../contract/common/limits.ts";
import { isRefusal, PICTURE_TOO_LARGE, type Refusal } from "../../contract/common/refusals.ts";
import type { MovedIn } from "../../contract/site/moving.ts";
import type { Document } from "../../contract/story/document.ts";
import { sample } from "../../formats/apart/sample.ts";
import type { Services } from "../http/services.ts";
import { encodePicture } from "../pictures/encode.ts";
import { storePicture } from "../pictures/uploads.ts";
import type { Seat } from "../store/seats.ts";
import { type Staged, withPictures } from "./staged.ts";

/** The pictures of one story, each stored as an upload of the GM's when the first post that shows it is about to be. */
export class Pictures {
  readonly #services: Services;
  readonly #seat: Seat;
  readonly #staged: Staged;
  readonly #files: ReadonlyMap<string, Staged["pictures"][number]>;
  readonly #outcomes = new Map<string, { readonly id: string } | MovedIn["lostPictures"]["first"][number]>();

  constructor(services: Services, seat: Seat, staged: Staged) {
    this.#services = services;
    this.#seat = seat;
    this.#staged = staged;
    this.#files = new Map(staged.pictures.map((picture) => [picture.key, picture]));
  }

  has(key: string): boolean {
    return this.#outcomes.has(key);
  }

  /** It refuses only for want of room. That is no fault of the picture's, and its post would lose it for good. */
  async store(key: string): Promise<Refusal | null> {
    const { name: file = "", parts = [] } = this.#files.get(key) ?? {};
    const webp = await convert(await this.#staged.bytesOf(parts));
    if (isRefusal(webp)) {
      this.#outcomes.set(key, { file, problem: webp });
      return null;
    }
    const stored =
      (await this.#services.quota.take("growth", webp.length)) ??
      (await storePicture(this.#services, this.#seat, webp));
    if (!isRefusal(stored)) this.#outcomes.set(key, stored);
    // Nobody can raise a member's allowance, so the story goes on without the rest.
    else if (stored.code === "pictures-full") this.#outcomes.set(key, { file, problem: stored });
    else return stored;
    return null;
  }

  shownIn(document: Document): Document {
    return withPictures(document, (key) => this.#outcomes.get(key) ?? { file: key });
  }

  lost(): MovedIn["lostPictures"] {
    return sample([...this.#outcomes.values()].filter((outcome) => "problem" in outcome));
  }
}

async function convert(bytes: Buffer): Promise<Buffer | Refusal> {
  if (bytes.length > LIMITS.pictureBytes) return PICTURE_TOO_LARGE;
  // One that ends its converter would otherwise stop every try at the same post.
  return encodePicture(bytes, "handout").catch((): Refusal => ({ code: "not-a-picture" }));
}
