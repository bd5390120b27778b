import type { BrowserContextOptions } from "@playwright/test";
import type { Person } from "./person.ts";

export const CLIPBOARD: BrowserContextOptions = { permissions: ["clipboard-read", "clipboard-write"] };

/** Pastes into the composer through the real clipboard. */
export async function paste({ page, editor }: Person, type: string, content: string): Promise<void> {
  await page.evaluate(
    (data) => navigator.clipboard.write([new ClipboardItem({ [data.type]: new Blob([data.content], data) })]),
    { type, content },
  );
  await editor.press("ControlOrMeta+v");
}
