import { useQuery } from "@tanstack/react-query";
import type { FunctionComponent } from "react";
// biome-ignore lint/style/noRestrictedImports: this is the one place that wraps it.
import { type ComponentType, lazy as lazyOnce, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Namespace } from "../../locales/es/site.ts";
import { Button } from "./Button.tsx";
import { Drawer } from "./Drawer.tsx";
import { loadTexts } from "./language.ts";
import { problemsOf } from "./problems.ts";
import { Loaded, ReloadButton } from "./States.tsx";

const arriving = new Set<Promise<unknown>>();
let made = 0;

/** Waits for the code that renders have asked for, and says whether there was any. */
export async function waitForCode(): Promise<boolean> {
  return (await Promise.all(arriving)).length > 0;
}

/**
 * A component that loads when first shown, side by side with its texts. `namespaces` lists those that its file uses,
 * with all that it imports, apart from the ones that every page has. test/texts.test.ts checks the list.
 *
 * React's `lazy` remembers a failed load and throws it at the page. With this one the page stays, and where the
 * component would be there is a way to try again: in its `StandIn`, or else in a drawer if it is something that closes.
 */
export function lazy<Props extends object>(
  loadCode: () => Promise<ComponentType<Props>>,
  namespaces: readonly Namespace[] = [],
  StandIn?: ComponentType<NoInfer<Props> & { retry: ReactNode }>,
): FunctionComponent<Props> {
  const queryKey = ["code", ++made];
  const load = async (): Promise<ComponentType<Props>> => (await Promise.all([loadCode(), loadTexts(namespaces)]))[0];

  function Retrying(props: Props & { onClose?: () => void }): ReactNode {
    const { t } = useTranslation();
    const code = useQuery({
      queryKey,
      queryFn: load,
      staleTime: Number.POSITIVE_INFINITY,
      refetchOnReconnect: true,
      retry: false,
    });
    if (StandIn && !code.data) {
      const again = (
        <Button busy={code.isFetching} onClick={() => code.refetch()}>
          {t("common.retry")}
        </Button>
      );
      return <StandIn {...props} retry={problemsOf(code.error)[0]?.code === "outdated" ? <ReloadButton /> : again} />;
    }
    const shown = <Loaded query={code}>{(Component) => <Component {...props} />}</Loaded>;
    if (code.data || !props.onClose) return shown;
    return (
      <Drawer title={t("common.notLoaded")} onClose={props.onClose}>
        {shown}
      </Drawer>
    );
  }

  return lazyOnce<ComponentType<Props>>(() => {
    const code = load().then(
      (Component) => ({ default: Component }),
      () => ({ default: Retrying }),
    );
    arriving.add(code);
    void code.then(() => arriving.delete(code));
    return code;
  });
}
