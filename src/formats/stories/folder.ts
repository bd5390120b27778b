import { posix } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { LIMITS } from "../../contract/common/limits.ts";
import { keyOf } from "./source.ts";
import type { StoryFile } from "./story.ts";

/** PNG, JPEG, GIF, WebP and AVIF. */
const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;
const WEB = /^(?:https?:)?\/\//i;

export function headOf(bytes: Uint8Array, length: number): string {
  return Buffer.from(bytes.subarray(0, length)).toString("latin1");
}

export function isPicture({ bytes }: StoryFile): boolean {
  return PICTURE.test(headOf(bytes, 12));
}

/** The last part of an address, as a person would read it. */
export function fileNameOf(address: string): string {
  return percentDecoded(posix.basename(address.replaceAll("\\", "/").replace(/[?#].*/s, "")));
}

/** Windows and macOS tell neither case nor the two ways of writing an accent apart. */
function pathOf(name: string): string {
  return posix.normalize(name.replaceAll("\\", "/")).normalize().toLowerCase();
}

/** An address may or may not be percent-encoded, and a file's name may hold a % or a #. */
function pathsAt(address: string): string[] {
  return [...new Set([percentDecoded(address.replace(/[?#].*/s, "")), address].map(pathOf))];
}

function parentOf(path: string): string {
  return posix.basename(posix.dirname(path));
}

/** The files that were given, in which stories look for their pictures. It never reads a disk or the network. */
export class Folder {
  /** Those that were asked for and found, by their ids. */
  readonly pictures = new Map<string, StoryFile>();
  readonly #byName = new Map<string, { readonly path: string; readonly file: StoryFile }[]>();
  readonly #byAddress = new Map<string, StoryFile>();
  readonly #ids = new Map<StoryFile, string>();
  readonly #named = { files: new Set<string>(), folders: new Set<string>() };

  constructor(files: readonly StoryFile[]) {
    for (const file of files) {
      const path = pathOf(file.name);
      const name = posix.basename(path);
      this.#byName.set(name, [...(this.#byName.get(name) ?? []), { path, file }]);
    }
  }

  /** A page that is saved as one file holds its pictures under their addresses on the web. */
  hold(address: string, bytes: Uint8Array): void {
    this.#byAddress.set(address, { name: fileNameOf(address), bytes });
  }

  /** Notes what a story loads, which is then no stranger among the files. */
  expect(address: string): void {
    if (WEB.test(address) || address.startsWith("data:")) return;
    for (const path of pathsAt(address)) {
      this.#named.files.add(posix.basename(path));
      if (parentOf(path) !== ".") this.#named.folders.add(parentOf(path));
    }
  }

  isExpected({ name }: StoryFile): boolean {
    const path = pathOf(name);
    return this.#named.files.has(posix.basename(path)) || this.#named.folders.has(parentOf(path));
  }

  /** The id of the picture that the file `from` shows by this address, if it is here and can be kept. */
  pictureAt(address: string, from: string): string | null {
    const file = embeddedIn(address) ?? this.#byAddress.get(address) ?? this.#find(address, from);
    if (!file || !isPicture(file) || file.bytes.length > LIMITS.pictureBytes) return null;
    const id = this.#idOf(file);
    if (!this.pictures.has(id)) this.pictures.set(id, file);
    return id;
  }

  /** Where it should be; or else in a folder of that name; or else chosen without its folder. Never a guess between two. */
  #find(address: string, from: string): StoryFile | undefined {
    if (WEB.test(address)) return undefined;
    for (const wanted of pathsAt(address)) {
      const namesakes = this.#byName.get(posix.basename(wanted)) ?? [];
      const home = posix.dirname(pathOf(from));
      const found = [
        namesakes.filter(({ path }) => path === posix.join(home, wanted)),
        namesakes.filter(({ path }) => parentOf(path) === parentOf(wanted)),
        namesakes.filter(({ path }) => [".", home].includes(posix.dirname(path))),
      ].find((some) => some.length > 0);
      if (found && new Set(found.map(({ file }) => this.#idOf(file))).size === 1) return found[0]?.file;
    }
    return undefined;
  }

  #idOf(file: StoryFile): string {
    const id = this.#ids.get(file) ?? keyOf(file.bytes);
    this.#ids.set(file, id);
    return id;
  }
}

function embeddedIn(address: string): StoryFile | undefined {
  const head = /^data:[^,]*;base64,/i.exec(address)?.[0];
  return head ? { name: "", bytes: Buffer.from(percentDecoded(address.slice(head.length)), "base64") } : undefined;
}
