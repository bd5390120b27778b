import { problemsOf } from "../../../ui/problems.ts";
import { download } from "../jobs/transfer.ts";
import { patiently, type Watch } from "../jobs/use-job.ts";
import bookStyles from "./book.css?inline";

function fetchFile(url: string, watch: Watch): Promise<Blob> {
  return patiently(watch, () => download(url, watch.signal));
}

/** Null if the file is gone, as a picture is once its post has been deleted. */
export async function dataUrlOf(url: string, type: string, watch: Watch): Promise<string | null> {
  try {
    const file = new Blob([await fetchFile(url, watch)], { type });
    const reader = new FileReader();
    await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
    return String(reader.result);
  } catch (error) {
    if (problemsOf(error).some(({ code }) => code === "not-found")) return null;
    throw error;
  }
}

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;
/** The part of each font that Spanish and English need. Other scripts fall back on the reader's own fonts. */
const LATIN_FILE = /(?<=url\()[^)]*-latin-wght-[^)]*/;

/** The site's style sheet with its fonts inside, and then the book's own. */
export async function stylesOfBook(watch: Watch): Promise<string> {
  let site = "";
  for (const { href } of document.styleSheets) if (href) site += await (await fetchFile(href, watch)).text();
  let fonts = "";
  for (const face of site.match(FONT_FACE) ?? []) {
    const [url] = face.match(LATIN_FILE) ?? [];
    const data = url && (await dataUrlOf(url, "font/woff2", watch));
    if (data) fonts += face.replace(url, data);
  }
  return fonts + site.replace(FONT_FACE, "") + bookStyles;
}
