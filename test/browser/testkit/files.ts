import { pathToFileURL } from "node:url";
import { expect, type FileChooser, type Page, test } from "@playwright/test";
import type { Person } from "./person.ts";

export async function download(person: Person, button: string): Promise<string> {
  const [file] = await Promise.all([person.page.waitForEvent("download"), person.tap(button)]);
  const path = test.info().outputPath(person.name, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function chooseFile(
  person: Person,
  file: Parameters<FileChooser["setFiles"]>[0],
  button = "Elegir el archivo",
): Promise<void> {
  const [chooser] = await Promise.all([person.page.waitForEvent("filechooser"), person.tap(button)]);
  await chooser.setFiles(file);
}

/** Opens the file with no network. It may hold no script or control, and ask for nothing. */
export async function readBook(person: Person, path: string, read: (book: Page) => Promise<void>): Promise<void> {
  const context = await browserOf(person).newContext({ offline: true });
  const book = await context.newPage();
  const faults: string[] = [];
  book.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  book.on("console", (message) => faults.push(message.text()));
  await book.goto(pathToFileURL(path).href);
  await expect(book.locator("script, button, link, iframe")).toHaveCount(0);
  expect(faults.filter((fault) => !fault.startsWith("data:"))).toEqual([]);
  await read(book);
  await context.close();
}

export function browserOf({ page }: Person) {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser");
  return browser;
}
