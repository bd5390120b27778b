import { MINUTE, SECOND } from "../common/time.ts";
import type { Couriers } from "../http/services.ts";
import type { Failure } from "./letters.ts";

const TO_CONNECT = 30 * SECOND;
/** A server may take this long to acknowledge a message that it is going to deliver (RFC 5321, 4.5.3.2.6). */
const TO_ANSWER = 10 * MINUTE;
/** A server that keeps talking and never finishes is cut off at last. */
export const LONGEST_MAIL = 15 * MINUTE;

const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i;
/** Options in a URL's query by which Nodemailer connects to somewhere else than its host. */
const DETOURS = ["host", "service", "proxy"];

interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  readonly unsubscribeUrl: string;
}

interface Connection {
  readonly url: string;
  readonly requireTLS: boolean;
  readonly connectionTimeout: number;
  readonly greetingTimeout: number;
  readonly socketTimeout: number;
}

/** A password never leaves this machine in clear, even if STARTTLS is not offered or someone strips the offer. */
export function connectionTo(url: string): Connection {
  const { hostname, username, password, searchParams } = new URL(url);
  const local = LOOPBACK.test(hostname) && !DETOURS.some((option) => searchParams.has(option));
  return {
    url,
    requireTLS: username + password !== "" && !local,
    connectionTimeout: TO_CONNECT,
    greetingTimeout: TO_CONNECT,
    socketTimeout: TO_ANSWER,
  };
}

export async function sendMail(
  smtp: NonNullable<Couriers["smtp"]>,
  { to, subject, text, unsubscribeUrl }: Mail,
  stop: AbortSignal,
): Promise<Failure | null> {
  const { createTransport } = await import("nodemailer");
  const headers = {
    "Auto-Submitted": "auto-generated",
    "List-Unsubscribe": { prepared: true, value: `<${unsubscribeUrl}>` },
    // RFC 8058 allows one click only over HTTPS.
    ...(unsubscribeUrl.startsWith("https:") ? { "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" } : {}),
  };
  const cut = new AbortController();
  const abort = (): void => cut.abort();
  const timer = setTimeout(abort, LONGEST_MAIL);
  stop.addEventListener("abort", abort);
  try {
    stop.throwIfAborted();
    const transport = createTransport(connectionTo(smtp.url));
    await transport.sendMail({ from: smtp.from, to, subject, text, headers, signal: cut.signal });
    return null;
  } catch (error) {
    return failureOf(error as SmtpError);
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}

interface SmtpError extends Error {
  readonly code?: string;
  readonly responseCode?: number;
}

const SIGN_IN_FIRST = 530;

/** A 5xx to the message is final. One to signing in or to TLS is about the site's settings, which its host can mend. */
function failureOf({ code, message, responseCode = 0 }: SmtpError): Failure {
  const toMessage = (code === "EENVELOPE" || code === "EMESSAGE") && responseCode !== SIGN_IN_FIRST;
  return {
    reason: `${code}: ${message.slice(0, 500).replace(/\S+@\S+/g, "…")}`,
    final: toMessage && responseCode >= 500,
  };
}
