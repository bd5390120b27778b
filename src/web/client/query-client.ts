import { QueryCache, QueryClient } from "@tanstack/react-query";
import { problemsOf } from "../ui/problems.ts";

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: {
      // The browser's own idea of being online is wrong on a home network with no internet.
      networkMode: "always",
      retry: (failures, error) => failures < 2 && problemsOf(error)[0]?.code === "offline",
    },
  },
  queryCache: new QueryCache({ onError: noticeSignOut }),
});

/** Asks again for the code that could not be loaded, now that the server is back. */
export function retryCode(): void {
  void queryClient.refetchQueries({
    queryKey: ["code"],
    type: "active",
    predicate: ({ state }) => state.error !== null,
  });
}

/** Has the session checked again if a request found it over. */
export function noticeSignOut(error: unknown): void {
  if (problemsOf(error)[0]?.code === "signed-out") void queryClient.invalidateQueries({ queryKey: ["session"] });
}
