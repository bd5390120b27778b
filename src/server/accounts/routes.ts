import { isRefusal } from "../../contract/common/refusals.ts";
import {
  Accounts,
  ChangePassword,
  DeleteAccount,
  Reset,
  ResetLink,
  Session,
  Setup,
  SignIn,
} from "../../contract/site/api.ts";
import { callerOf } from "../http/access.ts";
import { type App, OfAccount, refuse, route } from "../http/routes.ts";
import { originOf } from "../http/security.ts";
import type { Site } from "../http/services.ts";
import { authenticate, createOwner, findAccount, isSuspended, listAccounts } from "./accounts.ts";
import { deleteAccount } from "./deletion.ts";
import { changePassword, createResetLink, resetPassword } from "./passwords.ts";
import { sessionOf, signIn, signOut } from "./sessions.ts";

export function accountRoutes(api: App, site: Site): void {
  const { db, clock, address } = site;
  const guessable = { access: "anyone", guessable: true } as const;
  const withPassword = { access: "account", guessable: true } as const;

  api.get("/session", route("anyone", "Who is signed in", {}, Session), (request) => sessionOf(site, request));

  api.post("/session", route(guessable, "Sign in", { body: SignIn }, Session), async ({ body }, reply) => {
    const proof = await authenticate(db, body);
    if (proof && (await isSuspended(db, proof.id))) return refuse(reply, { code: "account-suspended" });
    const session = proof && (await signIn(site, reply, proof.id, proof));
    return session?.account ? session : refuse(reply, { code: "wrong-credentials" });
  });

  api.delete("/session", route("anyone", "Sign out", {}, Session), (_, reply) => signOut(site, reply));

  api.post("/setup", route(guessable, "Create the owner", { body: Setup }, Session), async ({ body }, reply) => {
    const owner = await createOwner(site, body);
    return isRefusal(owner) ? refuse(reply, owner) : signIn(site, reply, owner.id);
  });

  api.post(
    "/account/password",
    route(withPassword, "Change my password and sign my other devices out", { body: ChangePassword }, Session),
    async (request, reply) => {
      const refusal = await changePassword(site, callerOf(request), request.body);
      return refusal ? refuse(reply, refusal) : sessionOf(site, request);
    },
  );

  api.post(
    "/account/delete",
    route(withPassword, "Leave my games and delete my account; my posts stay", { body: DeleteAccount }, Session),
    async (request, reply) => {
      const refusal = await deleteAccount(site, callerOf(request).account, request.body.password);
      return refusal ? refuse(reply, refusal) : signOut(site, reply);
    },
  );

  api.get("/accounts", route("owner", "Every account", {}, Accounts), () => listAccounts(db));

  api.post(
    "/accounts/:accountId/reset-link",
    route("owner", "Make a link that sets an account's password", { params: OfAccount }, ResetLink),
    async (request, reply) => {
      const account = await findAccount(db, request.params.accountId);
      if (!account) return refuse(reply, { code: "not-found" });
      return createResetLink(db, account.id, originOf(request, address), clock());
    },
  );

  api.post(
    "/reset",
    route(guessable, "Set a password by a reset link, and sign in", { body: Reset }, Session),
    async ({ body }, reply) => {
      const reset = await resetPassword(site, body);
      return isRefusal(reset) ? refuse(reply, reset) : signIn(site, reply, reset.accountId);
    },
  );
}
