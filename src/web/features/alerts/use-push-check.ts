import { useEffect } from "react";

/** On each load, whatever the page. Only a browser that allows notifications fetches the code for it. */
export function usePushCheck(accountId: string | undefined): void {
  useEffect(() => {
    if (accountId === undefined || !("Notification" in window) || Notification.permission !== "granted") return;
    // Offline, it is left for the next load.
    import("./use-settings.ts").then(({ checkSubscription }) => checkSubscription()).catch(() => undefined);
  }, [accountId]);
}
