import { CircleAlert } from "lucide-react";
import { Component, type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { paths } from "../client/paths.ts";
import { Screen } from "../ui/Screen.tsx";
import { Empty, Loading, ReloadButton } from "../ui/States.tsx";

/** Shown in place of a screen whose code is still loading, could not be loaded, or threw. */
export function Boundary({ children }: { children: ReactNode }): ReactNode {
  const [address] = useLocation();
  return (
    <Catcher address={address}>
      <Suspense fallback={<Loading />}>{children}</Suspense>
    </Catcher>
  );
}

interface CatcherProps {
  readonly address: string;
  readonly children: ReactNode;
}

class Catcher extends Component<CatcherProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidUpdate({ address }: CatcherProps, before: { failed: boolean }): void {
    if (before.failed && address !== this.props.address) this.setState({ failed: false });
  }

  override render(): ReactNode {
    return this.state.failed ? <Crashed /> : this.props.children;
  }
}

function Crashed(): ReactNode {
  const { t } = useTranslation();
  return (
    <Screen title="Tirada" back={paths.home}>
      <Empty icon={CircleAlert} title={t("frame.crashed")} text={t("frame.crashedText")}>
        <ReloadButton />
      </Empty>
    </Screen>
  );
}
