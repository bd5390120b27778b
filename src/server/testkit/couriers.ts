import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { type Mailbox, startMailbox } from "./mailbox.ts";

/** A mail server for the length of a test. */
export async function openMailbox() {
  const box = await startMailbox();
  onTestFinished(box.close);
  return box;
}

/** Takes the latest mail out of the box, and gives the confirmation code in its text. */
export function mailedCode({ mails }: Mailbox): string | undefined {
  return /\d{8}(?=\r)/.exec(mails.pop()?.raw.split("\r\n\r\n")[1] ?? "")?.[0];
}

export type PushService = Awaited<ReturnType<typeof openPushService>>;

/** Stands in for a push service and for the browser behind it, which decrypts what comes (RFC 8291). */
export async function openPushService() {
  const browser = createECDH("prime256v1");
  const [publicKey, auth] = [browser.generateKeys(), randomBytes(16)];

  function decrypt(body: Buffer) {
    const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), publicKey, senderKey]);
    const secret = Buffer.from(hkdfSync("sha256", browser.computeSecret(senderKey), auth, info, 32));
    const derive = (what: string, size: number) =>
      Buffer.from(hkdfSync("sha256", secret, salt, `Content-Encoding: ${what}\0`, size));
    const cipher = createDecipheriv("aes-128-gcm", derive("aes128gcm", 16), derive("nonce", 12)).setAuthTag(
      sealed.subarray(-16),
    );
    const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }

  const service = {
    status: 201,
    answerWith: {} as Record<string, string>,
    lastHeaders: {} as IncomingHttpHeaders,
    pushes: [] as { title: string; text: string; url: string }[],
  };
  const server = createServer(async (request, response) => {
    service.pushes.push(decrypt(await buffer(request)));
    service.lastHeaders = request.headers;
    response.writeHead(service.status, service.answerWith).end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") };
  return Object.assign(service, { origin, subscription: { endpoint: `${origin}/device`, keys } });
}
