import { once } from "node:events";
import { connect } from "node:net";
import { createTransport } from "nodemailer";
import { expect, test } from "vitest";
import { openMailbox } from "../testkit/couriers.ts";
import { connectionTo, sendMail } from "./mail.ts";

const MAIL = { to: "uno@example.org", subject: "Hola", text: "Hola", unsubscribeUrl: "http://127.0.0.1/stop" };
const send = (url: string, stop = new AbortController().signal) => sendMail({ url, from: "t@example.org" }, MAIL, stop);

test.each([
  ["smtp://user:secret@mail.example.org", true],
  ["smtp://user:secret@127.0.0.1.example.org", true],
  ["smtp://user:secret@localhost?host=mail.example.org", true],
  ["smtp://user:secret@LOCALHOST:25", false],
  ["smtp://user:secret@[::1]", false],
  ["smtp://mail.example.org", false],
])("%s needs TLS: %s", (url, needed) => {
  expect(connectionTo(url).requireTLS).toBe(needed);
});

test.each(["", "?requireTLS=false", "?ignoreTLS=true"])(
  "a distant server with no STARTTLS gets no password, with the options '%s'",
  async (query) => {
    const box = await openMailbox();
    // The stand-in's socket is handed over open, so the distant name is never looked up.
    const connection = connect(Number(new URL(box.url).port), "127.0.0.1");
    await once(connection, "connect");
    const transport = createTransport({ ...connectionTo(`smtp://user:secret@mail.invalid${query}`), connection });
    await expect(transport.sendMail({ from: box.from, ...MAIL })).rejects.toMatchObject({ code: "ETLS" });
    expect([box.passwords, box.mails]).toEqual([[], []]);
  },
);

test("a server on this machine needs no TLS, and a link without HTTPS offers no single click", async () => {
  const box = await openMailbox();
  expect([await send(box.url.replace("//", "//user:secret@")), box.passwords]).toEqual([null, ["secret"]]);
  expect(box.mails[0]?.raw.match(/^List-.*/gm)).toEqual(["List-Unsubscribe: <http://127.0.0.1/stop>"]);
});

test("a link with HTTPS offers a single click", async () => {
  const box = await openMailbox();
  const unsubscribeUrl = `https://tirada.test/api/unsubscribe?token=${"x".repeat(93)}`;
  await sendMail(box, { ...MAIL, unsubscribeUrl }, new AbortController().signal);
  expect(box.mails[0]?.raw.match(/^List-.*/gm)).toEqual([
    `List-Unsubscribe: <${unsubscribeUrl}>`,
    "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
  ]);
});

test("a failure says what went wrong, with no address or password, and the site's own settings are not final", async () => {
  const box = await openMailbox();
  expect(await send(box.url.replace("smtp:", "smtps:"))).toEqual({
    reason: expect.stringMatching(/SSL|TLS/),
    final: false,
  });
  expect(await send(box.url.replace("//", "//user:wrong@"))).toEqual({
    reason: "EAUTH: Invalid login: 535 Wrong password",
    final: false,
  });
  box.refusal = 550;
  expect(await send(box.url)).toEqual({ reason: expect.stringMatching(/550 No … here$/), final: true });
});

test("stopping cuts off a mail that is not acknowledged, to be tried again", async () => {
  const box = await openMailbox();
  const stop = new AbortController();
  box.beforeAnswering = () => new Promise(() => stop.abort());
  expect(await send(box.url, stop.signal)).toMatchObject({ final: false });
});
