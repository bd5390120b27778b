import type { StoryFile } from "../story.ts";

// Writes the files that a GM would bring, for tests.

/** One pixel. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

export function storyFile(name: string, content: string | Uint8Array): StoryFile {
  return { name, bytes: typeof content === "string" ? Buffer.from(content) : content };
}

export interface UmbriaPost {
  readonly id: number;
  readonly author?: string;
  /** As `7/3/2024, 21:05`. */
  readonly date?: string;
  readonly html?: string;
  /** Markup beside the text, as recipients and notes are. */
  readonly beside?: string;
}

/** Unless it says otherwise, a post's text is its id. */
export function umbriaPage(scene: string, posts: readonly UmbriaPost[]): string {
  const post = ({
    id,
    author = "Brezna",
    date = "7/3/2024, 21:05",
    html = `<p>${id}</p>`,
    beside = "",
  }: UmbriaPost): string => `
<div class="wrapMensaje">
  <div class="mensaje" id="msj${id}">
    <div class="avatar"><img class="fotoAvatar" src="./escena_files/cara.jpg" title="${author}" alt="${author}"></div>
    <div class="fecha">${date}</div>
    <div class="pj">${author}</div>
    <div class="texto">${html}</div>${beside}
  </div>
</div>`;
  return `<!DOCTYPE html>
<html lang="es"><head><meta charset="utf-8"><title>Comunidad Umbría</title>
<link rel="stylesheet" href="./escena_files/estilo.css"></head>
<body><nav>Partidas</nav><h3 id="escena">${scene}</h3>${posts.map(post).join("")}
</body></html>`;
}

export interface DiscordMessage {
  readonly id: number;
  readonly author?: string | object;
  /** Any other field of the exporter's, such as `content`, `timestamp`, `type`, `attachments` or `embeds`. */
  readonly [field: string]: unknown;
}

/** Unless it says otherwise, a message's text is its id, and it is sent `id` minutes after 2024-03-07T21:00Z. */
export function discordExport(channel: string, messages: readonly DiscordMessage[], channelId = channel): string {
  const message = ({ id, author = "Brezna", ...fields }: DiscordMessage): object => ({
    id: String(id),
    type: "Default",
    timestamp: new Date(Date.UTC(2024, 2, 7, 21, id)).toISOString().replace("Z", "+00:00"),
    content: String(id),
    author:
      typeof author === "string" ? { id: author, name: author.toLowerCase(), nickname: author, isBot: false } : author,
    attachments: [],
    embeds: [],
    ...fields,
  });
  const top = { guild: { id: "1", name: "Mesa" }, channel: { id: channelId, name: channel, category: "Rol" } };
  return JSON.stringify({ ...top, messages: messages.map(message) }, null, 2);
}
