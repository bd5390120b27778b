import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

export type Mailbox = Awaited<ReturnType<typeof startMailbox>>;

/** A real mail server on loopback, with no TLS. It keeps each message as it came, and defers all while `down`. */
export async function startMailbox() {
  const box = {
    down: false,
    /** The code with which it refuses every recipient. */
    refusal: null as number | null,
    /** It has a message whole, and acknowledges it once this is done. */
    beforeAnswering: async (): Promise<unknown> => undefined,
    tries: 0,
    passwords: [] as unknown[],
    mails: [] as { to: string[]; raw: string }[],
    from: "tirada@example.org",
  };
  const refuse = (responseCode: number, why: string) => Object.assign(new Error(why), { responseCode });
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth({ username, password }, _session, done) {
      box.passwords.push(password);
      done(password === "wrong" ? refuse(535, "Wrong password") : null, { user: username });
    },
    onMailFrom(_address, _session, done) {
      box.tries += 1;
      done(box.down ? refuse(451, "Down") : undefined);
    },
    onRcptTo: ({ address }, _session, done) =>
      done(box.refusal ? refuse(box.refusal, `No <${address}> here`) : undefined),
    async onData(stream, { envelope }, done) {
      box.mails.push({
        to: envelope.rcptTo.map(({ address }) => address),
        raw: (await text(stream)).replace(/=\r\n/g, ""),
      });
      await box.beforeAnswering();
      done();
    },
  });
  // A client that hangs up is part of some tests.
  server.on("error", () => undefined);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return Object.assign(box, {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  });
}
