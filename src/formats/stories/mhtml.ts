import PostalMime from "postal-mime";
import { type Folder, headOf } from "./folder.ts";

/** How Chrome saves a page as one file, which is the only way on Android. */
export function isMhtml(bytes: Uint8Array): boolean {
  const head = headOf(bytes, 4096);
  return /^[\w-]+:/.test(head) && /^content-type:\s*multipart\/related/im.test(head);
}

/** The page in it, if any. Its other parts go into the folder. */
export async function unpackMhtml(bytes: Uint8Array, folder: Folder): Promise<Uint8Array | null> {
  // The parser is for mail. It gives a part's bytes only if it is an attachment, and its description but not its location.
  const mail = headOf(bytes, bytes.length).replace(
    /^content-location:/gim,
    "Content-Disposition: attachment\r\nContent-Description:",
  );
  const { attachments } = await PostalMime.parse(Buffer.from(mail, "latin1")).catch(() => ({ attachments: [] }));
  let page: Uint8Array | null = null;
  for (const { mimeType, description = "", content } of attachments) {
    if (typeof content === "string") continue;
    if (mimeType === "text/html") page ??= new Uint8Array(content);
    else folder.hold(description, new Uint8Array(content));
  }
  return page;
}
