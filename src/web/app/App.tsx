import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import type { Account } from "../../contract/site/api.ts";
import { DraftsProvider } from "../client/drafts/device.tsx";
import { paths } from "../client/paths.ts";
import { useSession } from "../client/session.ts";
import { DemoBar } from "../features/accounts/DemoBar.tsx";
import { usePushCheck } from "../features/alerts/use-push-check.ts";
import { Upgraded } from "../kit/site/Banners.tsx";
import { NotFound } from "../kit/site/NotFound.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Loaded } from "../ui/States.tsx";
import { Boundary } from "./Boundary.tsx";
import styles from "./Frame.module.css";
import { GameFrame, TableProvider } from "./GameFrame.tsx";

const SignInScreen = lazy(async () => (await import("../features/accounts/SignIn.tsx")).SignInScreen, ["accounts"]);
const LanguageButton = lazy(async () => (await import("../kit/site/Language.tsx")).LanguageButton, ["accounts"]);
const HomeScreen = lazy(
  async () => (await import("../features/home/HomeScreen.tsx")).HomeScreen,
  ["accounts", "alerts", "archive", "home", "members", "owner"],
);
const AccountScreen = lazy(
  async () => (await import("../features/accounts/AccountScreen.tsx")).AccountScreen,
  ["accounts", "alerts", "members", "owner"],
);
const OwnerScreen = lazy(
  async () => (await import("../features/owner/OwnerScreen.tsx")).OwnerScreen,
  ["accounts", "members", "owner"],
);
const OwnLibraryScreen = lazy(
  async () => (await import("../features/library/LibraryScreen.tsx")).OwnLibraryScreen,
  ["keeping", "library"],
);
const LinkScreen = lazy(
  async () => (await import("../features/accounts/LinkScreen.tsx")).LinkScreen,
  ["accounts", "members"],
);
const RulesScreen = lazy(async () => (await import("../features/rules/RulesScreen.tsx")).RulesScreen, ["rules"]);
const UnsubscribeScreen = lazy(
  async () => (await import("../features/alerts/UnsubscribeScreen.tsx")).UnsubscribeScreen,
  ["accounts", "alerts"],
);

export function App(): ReactNode {
  return (
    <div className={styles.app}>
      <DemoBar />
      <Upgraded />
      <div className={styles.rest}>
        <Boundary>
          <Switch>
            <Route path={paths.rules}>
              <RulesScreen back={paths.home} tools={<LanguageButton />} />
            </Route>
            <Route path={/^\/(setup|join|reset)\/?$/} component={LinkScreen} />
            <Route path="/unsubscribe" component={UnsubscribeScreen} />
            <Route path={paths.home}>
              <SignedIn>{(account) => <HomeScreen account={account} />}</SignedIn>
            </Route>
            <Route path={paths.account}>
              <SignedIn>{(account) => <AccountScreen account={account} />}</SignedIn>
            </Route>
            <Route path={paths.library}>
              <SignedIn>{() => <OwnLibraryScreen />}</SignedIn>
            </Route>
            <Route path={paths.site}>
              <SignedIn>{(account) => <OwnerScreen account={account} />}</SignedIn>
            </Route>
            <Route path="/games/:gameId/*?">
              {({ gameId }) => (
                <SignedIn>
                  {() => (
                    <TableProvider key={gameId} gameId={gameId}>
                      <GameFrame />
                    </TableProvider>
                  )}
                </SignedIn>
              )}
            </Route>
            <Route>
              <NotFound />
            </Route>
          </Switch>
        </Boundary>
      </div>
    </div>
  );
}

/** Asks to sign in without leaving the address. Each account starts from fresh screens. */
function SignedIn({ children }: { children: (account: Account) => ReactNode }): ReactNode {
  const session = useSession();
  usePushCheck(session.data?.account?.id);
  return (
    <Loaded query={session}>
      {({ account, needsSetup }) =>
        account ? (
          <DraftsProvider key={account.id} accountId={account.id}>
            {children(account)}
          </DraftsProvider>
        ) : (
          <SignInScreen needsSetup={needsSetup} />
        )
      }
    </Loaded>
  );
}
