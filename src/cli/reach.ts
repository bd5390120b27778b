import type { NetworkInterfaceInfo } from "node:os";
import type { Texts } from "./texts.ts";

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
