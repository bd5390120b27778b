import { isIP } from "node:net";
import { Option } from "commander";
import { LIMITS } from "../contract/common/limits.ts";
import { fail } from "./output.ts";
import type { Texts } from "./texts.ts";
import { wholeNumber } from "./values.ts";

export const DEFAULTS = { port: "3000", host: "127.0.0.1", data: "./data" } as const;

const MAX_PORT = 65_535;
const MAX_RATE = 1_000_000_000;
const PLACEHOLDERS = { port: "N", host: "HOST", data: "DIR" } as const;

export function siteOption(name: keyof typeof DEFAULTS, { t }: Texts): Option {
  return new Option(`--${name} <${PLACEHOLDERS[name]}>`, t(`flags.${name}`, DEFAULTS))
    .default(DEFAULTS[name])
    .argParser((value) => value.trim());
}

/** A reader goes on after a bad value, so that one run tells of every bad flag. */
function reject(reason: string): null {
  fail(reason);
  return null;
}

function readNumber(flag: string, value: string, min: number, max: number, { t }: Texts): number | null {
  const number = wholeNumber(value);
  return number >= min && number <= max ? number : reject(t("invalid.number", { flag, min, max, value }));
}

export function readPort(value: string, texts: Texts): number | null {
  return readNumber("--port", value, 0, MAX_PORT, texts);
}

export function readRateLimit(value: string, texts: Texts): number | null {
  // The site itself needs a few dozen requests to open a scene.
  return readNumber("--rate-limit", value, LIMITS.requestsAMinute / 10, MAX_RATE, texts);
}

/** Addresses or ranges, such as `10.0.0.2, 172.16.0.0/12`. A range of all addresses would let any visitor name their own. */
export function readProxies(value: string, { t }: Texts): string[] | null {
  const proxies = value.trim().split(/[\s,]+/);
  const valid = (proxy: string): boolean => {
    const [, address = "", bits = "1"] = /^([^/%]+)(?:\/(\d+))?$/.exec(proxy) ?? [];
    const family = isIP(address);
    return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
  };
  if (proxies.every(valid)) return proxies;
  return reject(t("invalid.proxy", { value }));
}

/** An unset shell variable gives an empty value, which as a host would listen on every network. */
export function readFilled(flag: string, value: string, { t }: Texts): string | null {
  if (value !== "") return value;
  return reject(t("usage.optionMissingArgument", { name: flag }));
}

/** The site lives at the root of its address, so anything beyond an origin is a mistake. */
export function readOrigin(value: string, { t }: Texts): string | null {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (url && ["http:", "https:"].includes(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  return reject(t("invalid.url", { value }));
}

/** From the environment, since the address holds a password. Undefined if there is to be no e-mail. */
export function readSmtp(env: NodeJS.ProcessEnv, { t }: Texts): { url: string; from: string } | undefined | null {
  const [url = "", from = ""] = [env.TIRADA_SMTP_URL?.trim(), env.TIRADA_MAIL_FROM?.trim()];
  if (url === "") return undefined;
  if (URL.canParse(url) && /^smtps?:$/.test(new URL(url).protocol) && from.includes("@")) return { url, from };
  return reject(t("invalid.smtp"));
}

/** From the environment too, and never repeated. Undefined if the site is in SQLite. */
export function readDatabaseUrl(env: NodeJS.ProcessEnv, { t }: Texts): string | undefined | null {
  const value = env.DATABASE_URL?.trim() ?? "";
  if (value === "") return undefined;
  // A later @ is the sign of a password with a / ? or #, part of which would be taken for a port and end up in a message.
  if (/^postgres(ql)?:\/\/[^/?#]*([/?][^@#]*)?$/i.test(value)) return value;
  return reject(t("invalid.databaseUrl"));
}
