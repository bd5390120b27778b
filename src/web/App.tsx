import type { ReactNode } from "react";
import { Route, Switch } from "wouter";
import type { Account } from "../contract/site/api.ts";
import { DemoBar } from "./account/DemoBar.tsx";
import { useSession } from "./account/session.ts";
import { usePushCheck } from "./alerts/use-push-check.ts";
import { DraftsProvider } from "./drafts/DraftsProvider.tsx";
import { Boundary } from "./frame/Boundary.tsx";
import styles from "./frame/Frame.module.css";
import { GameFrame } from "./frame/GameFrame.tsx";
import { NotFound } from "./frame/NotFound.tsx";
import { Upgraded } from "./frame/Upgraded.tsx";
import { TableProvider } from "./game/table.tsx";
import { paths } from "./paths.ts";
import { Loaded } from "./ui/Loaded.tsx";
import { lazy } from "./ui/lazy.tsx";

const SignInScreen = lazy(async () => ({ default: (await import("./account/SignIn.tsx")).SignInScreen }));
const LanguageButton = lazy(async () => ({ default: (await import("./account/Language.tsx")).LanguageButton }));
const HomeScreen = lazy(async () => ({ default: (await import("./home/HomeScreen.tsx")).HomeScreen }));
const AccountScreen = lazy(async () => ({ default: (await import("./account/AccountScreen.tsx")).AccountScreen }));
const OwnerScreen = lazy(async () => ({ default: (await import("./owner/OwnerScreen.tsx")).OwnerScreen }));
const LinkScreen = lazy(async () => ({ default: (await import("./account/LinkScreen.tsx")).LinkScreen }));
const RulesScreen = lazy(async () => ({ default: (await import("./rules/RulesScreen.tsx")).RulesScreen }));
const UnsubscribeScreen = lazy(async () => ({
  default: (await import("./alerts/UnsubscribeScreen.tsx")).UnsubscribeScreen,
}));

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
            <Route path={/^\/(setup|join|reset)\/?$/}>
              <LinkScreen />
            </Route>
            <Route path="/unsubscribe">
              <UnsubscribeScreen />
            </Route>
            <Route path={paths.home}>
              <SignedIn>{(account) => <HomeScreen account={account} />}</SignedIn>
            </Route>
            <Route path={paths.account}>
              <SignedIn>{(account) => <AccountScreen account={account} />}</SignedIn>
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
