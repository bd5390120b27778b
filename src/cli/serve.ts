import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import type { Command } from "commander";
import { LIMITS } from "../contract/common/limits.ts";
import { runUntilStopped, withServer } from "./running.ts";
import {
  readDatabaseUrl,
  readFilled,
  readOrigin,
  readPort,
  readProxies,
  readRateLimit,
  readSmtp,
  siteOption,
} from "./site-flags.ts";
import type { Texts } from "./texts.ts";

interface Flags {
  readonly port: string;
  readonly host: string;
  readonly url?: string;
  readonly data: string;
  readonly proxy?: string;
  readonly rateLimit?: string;
}

export function addServe(program: Command, texts: Texts): void {
  program
    .command("serve")
    .description(texts.t("serve.about"))
    .addOption(siteOption("port", texts))
    .addOption(siteOption("host", texts))
    .option("--url <URL>", texts.t("flags.url"))
    .addOption(siteOption("data", texts))
    .option("--proxy <IP>", texts.t("flags.proxy"))
    .option("--rate-limit <N>", texts.t("flags.rateLimit", { limit: LIMITS.requestsAMinute }))
    .action((flags: Flags) => serve(flags, texts));
}

async function serve(flags: Flags, texts: Texts): Promise<void> {
  const port = readPort(flags.port, texts);
  const host = readFilled("--host", flags.host, texts);
  const data = readFilled("--data", flags.data, texts);
  const url = flags.url === undefined ? undefined : readOrigin(flags.url, texts);
  const proxies = flags.proxy === undefined ? undefined : readProxies(flags.proxy, texts);
  const rateLimit = flags.rateLimit === undefined ? undefined : readRateLimit(flags.rateLimit, texts);
  const databaseUrl = readDatabaseUrl(process.env, texts);
  if (databaseUrl === null || proxies === null || rateLimit === null) return;
  const smtp = readSmtp(process.env, texts);
  if (smtp === null || port === null || host === null || data === null || url === null) return;

  const server = await withServer({ port, host, data }, texts, ({ startServer }) =>
    startServer({ port, host, url, dataDir: data, databaseUrl, proxies, rateLimit, smtp }),
  );
  if (!server) return;

  const networks = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const paragraphs = [
    texts.t("serve.running", { url: server.url }),
    howPhonesReach({ host, url: server.url, named: url !== undefined }, networks, texts),
    ...(server.setupUrl ? [texts.t("serve.setup", { url: server.setupUrl })] : []),
  ];
  await runUntilStopped(server, paragraphs, texts);
}

interface Listening {
  readonly host: string;
  /** The site's address, as the server reports it. */
  readonly url: string;
  /** That address was given with `--url`. */
  readonly named: boolean;
}

type Network = Pick<NetworkInterfaceInfo, "address" | "family" | "internal">;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i;
const EVERY_NETWORK = ["0.0.0.0", "::"];

/** How a phone gets to the site, or what to change so that it can. */
export function howPhonesReach({ host, url, named }: Listening, networks: readonly Network[], { t }: Texts): string {
  const { hostname, port } = new URL(url);
  if (LOOPBACK.test(host)) return LOOPBACK.test(hostname) ? t("serve.local") : t("serve.proxied", { host });
  if (named || !EVERY_NETWORK.includes(host)) return t("serve.public");

  const urls = networks
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => new URL(`http://${address}:${port}`).origin);
  return urls.length > 0 ? t("serve.network", { urls: urls.join("\n  ") }) : t("serve.offline");
}
