import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

export type Mailbox = Awaited<ReturnType<typeof startMailbox>>;

/** A real mail server on loopback. It keeps each message as it came, and refuses all while `down`. */
export async function startMailbox() {
  const box = { down: false, mails: [] as { to: string[]; raw: string }[], from: "tirada@example.org" };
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
  return Object.assign(box, {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  });
}
