import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer, text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** A real mail server on loopback. It keeps each message as it came, and refuses all while `down`. */
export async function openMailbox() {
  const box = { down: false, mails: [] as { to: string[]; raw: string }[], url: "", from: "tirada@example.org" };
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    onMailFrom: (_address, _session, done) => done(box.down ? new Error("Down") : undefined),
    async onData(stream, { envelope }, done) {
      box.mails.push({
        to: envelope.rcptTo.map(({ address }) => address),
        raw: (await text(stream)).replace(/=\r\n/g, ""),
      });
      done();
    },
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => new Promise<void>((resolve) => server.close(resolve)));
  box.url = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return box;
}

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

  const service = { status: 201, pushes: [] as { title: string; text: string; url: string }[] };
  const server = createServer(async (request, response) => {
    service.pushes.push(decrypt(await buffer(request)));
    response.writeHead(service.status).end();
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const keys = { p256dh: publicKey.toString("base64url"), auth: auth.toString("base64url") };
  return Object.assign(service, { origin, subscription: { endpoint: `${origin}/device`, keys } });
}
