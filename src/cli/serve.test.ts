import { expect, test } from "vitest";
import { howPhonesReach } from "./serve.ts";
import { loadTexts } from "./texts.ts";

const texts = await loadTexts("en");
const NETWORKS = [
  { address: "127.0.0.1", family: "IPv4", internal: true },
  { address: "192.0.2.7", family: "IPv4", internal: false },
  { address: "2001:db8::7", family: "IPv6", internal: false },
] as const;

test.each([
  ["127.0.0.1", "http://127.0.0.1:3000", false, "Only this computer"],
  ["::1", "http://[::1]:3000", false, "Only this computer"],
  ["localhost", "http://localhost:3000", true, "Only this computer"],
  ["127.0.0.1", "https://tirada.example", true, "a proxy on this computer"],
  ["0.0.0.0", "https://tirada.example", true, "Everyone must use that address"],
  ["192.0.2.7", "http://192.0.2.7:3000", false, "Everyone must use that address"],
  ["0.0.0.0", "http://localhost:3000", false, "open it at:\n  http://192.0.2.7:3000\nUse"],
  ["::", "http://localhost:80", false, "open it at:\n  http://192.0.2.7\nUse"],
])("on %s, at %s (named: %s), it says %j", (host, url, named, advice) => {
  expect(howPhonesReach({ host, url, named }, NETWORKS, texts)).toContain(advice);
});

test("with no network, it says so", () => {
  const listening = { host: "0.0.0.0", url: "http://localhost:3000", named: false };
  expect(howPhonesReach(listening, NETWORKS.slice(0, 1), texts)).toContain("on no network");
});
