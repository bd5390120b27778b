import { join, resolve, sep } from "node:path";
import compress from "@fastify/compress";
import files from "@fastify/static";
import { type App, refuse } from "./routes.ts";

/** A missing script must not be answered with the page, which the browser would try to run. */
const NOT_A_PAGE = /^\/(api|assets)([/?]|$)/;

/** Serves the built site. Its router runs in the browser, so any other path gets the same page. */
export async function serveSite(site: App, webRoot: string): Promise<void> {
  const root = resolve(webRoot);
  await site.register(compress, { globalDecompression: false });
  await site.register(files, {
    root,
    dotfiles: "ignore",
    setHeaders: (reply, path) => {
      // The names of assets hold a hash of their content.
      const immutable = path.startsWith(join(root, "assets") + sep);
      reply.header("cache-control", immutable ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });

  site.setNotFoundHandler((request, reply) => {
    const page = ["GET", "HEAD"].includes(request.method) && !NOT_A_PAGE.test(request.url);
    return page ? reply.sendFile("index.html") : reply.send(refuse(reply, { code: "not-found" }));
  });
}
