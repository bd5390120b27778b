import { z } from "zod";
import { bodyOfSource, leftOut } from "./body.ts";
import { readIso, writeDayFirst } from "./dates.ts";
import { fileNameOf } from "./folder.ts";
import { escapeHtml, htmlOfMarkdown } from "./markdown.ts";
import { type Body, keyOf, type Reading, type SourcePost, type SourceScene, tidy } from "./source.ts";

const Text = z
  .string()
  .nullish()
  .transform((text) => text ?? "");
const Snowflake = z.union([z.string(), z.number()]).transform((value) => String(value).trim());

function listOf<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const User = z.object({ id: Snowflake.nullish(), name: Text, nickname: Text, isBot: z.boolean().nullish() });
const Image = z.object({ url: Text });

const Embed = z.object({
  title: Text,
  url: Text,
  description: Text,
  author: z.object({ name: Text }).nullish(),
  fields: listOf(z.object({ name: Text, value: Text })),
  footer: z.object({ text: Text }).nullish(),
  image: Image.nullish(),
  images: listOf(Image),
});

const Said = z.object({
  content: Text,
  attachments: listOf(z.object({ url: Text, fileName: Text })),
  embeds: listOf(Embed),
  stickers: listOf(z.object({ name: Text })),
});
type Said = z.infer<typeof Said>;

const Message = Said.extend({
  id: Snowflake,
  type: Snowflake.default("Default"),
  timestamp: Text,
  timestampEdited: Text,
  author: User.nullish(),
  mentions: listOf(User),
  forwardedMessage: Said.nullish(),
});
type Message = z.infer<typeof Message>;

export const DiscordExport = z.object({
  channel: z.object({ id: Snowflake, name: Text }),
  messages: z.array(Message),
});

/** What people wrote, and bots' answers to commands, which the exporter gives by name or by number. */
const WRITTEN = /^(?:Default|Reply|ChatInputCommand|ContextMenuCommand|0|19|20|23)$/i;

export function readDiscord({ channel, messages }: z.infer<typeof DiscordExport>, reading: Reading): SourceScene[] {
  const posts = messages.map((message) => postOf(message, reading));
  return [{ key: keyOf("discord", channel.id), name: tidy(channel.name) || channel.id, posts }];
}

/** A proxy bot's characters share one id, and so may share the nickname that the exporter found for it. */
function nameOf(user: z.infer<typeof User>): string {
  return tidy(user.isBot ? user.name || user.nickname : user.nickname || user.name);
}

function postOf(message: Message, reading: Reading): SourcePost {
  const { id, type, timestamp, timestampEdited, author, content } = message;
  return {
    ...(WRITTEN.test(type) ? bodyOfMessage(message, reading) : leftOut("notice", content || type)),
    file: reading.file,
    id,
    author: author ? nameOf(author) : "",
    date: timestamp,
    words: content,
    when: readIso(tidy(timestamp), reading.timeZone),
    editedAt: readIso(timestampEdited, reading.timeZone)?.at ?? 0,
  };
}

function bodyOfMessage(message: Message, reading: Reading): Body {
  const { content, forwardedMessage } = message;
  const format = (text: string): string => text && htmlOfMarkdown(withNames(text, message, reading.timeZone));
  const forwarded = (): string =>
    forwardedMessage ? `<blockquote>${htmlOf(forwardedMessage, format)}</blockquote>` : "";
  return bodyOfSource(content, () => htmlOf(message, format) + forwarded(), reading);
}

function imageOf(url: string, name: string): string {
  const style = name.startsWith("SPOILER_") ? "spoiler" : "";
  return `<p class="${style}"><img src="${escapeHtml(url)}" alt="${escapeHtml(name)}"></p>`;
}

/** Any attachment is tried as a picture, and what is not one becomes a link. */
function htmlOf({ content, attachments, embeds, stickers }: Said, format: (text: string) => string): string {
  // Discord's preview of a link is nobody's words.
  const written = embeds.filter(({ url }) => url === "" || !content.includes(url));
  return [
    format(content),
    ...written.flatMap(({ author, title, url, description, fields, footer, ...embed }) => [
      ...[author?.name, title, description].map((text) => format(text ?? "")),
      ...fields.map(({ name, value }) => format(`${name}\n${value}`)),
      format([footer?.text, url].filter(Boolean).join("\n")),
      ...[...new Set([embed.image, ...embed.images].map((each) => each?.url))].map((address) =>
        address ? imageOf(address, fileNameOf(address)) : "",
      ),
    ]),
    ...attachments.map(({ url, fileName }) => imageOf(url, fileName)),
    ...stickers.map(({ name }) => `<p>:${escapeHtml(name)}:</p>`),
  ].join("");
}

/** The exporter leaves these codes as they are when it is told not to format. */
function withNames(text: string, { mentions }: Message, timeZone: string): string {
  return text
    .replace(/<a?(:\w+:)\d+>/g, (_, emoji: string) => literal(emoji))
    .replace(/<@!?(\d+)>/g, (code, id: string) => {
      const user = mentions.find((each) => each.id === id);
      return user ? `@${literal(nameOf(user))}` : code;
    })
    .replace(/<t:(\d{1,11})(?::[a-z])?>/gi, (_, seconds: string) => writeDayFirst(Number(seconds) * 1000, timeZone));
}

function literal(text: string): string {
  return text.replace(/[\\*_~`[\]]/g, "\\$&");
}
