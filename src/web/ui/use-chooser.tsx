import { type ReactNode, useRef } from "react";

export type OnFiles = (files: readonly File[]) => void;

interface Chooser {
  /** Goes anywhere in the page, and shows nothing. */
  readonly input: ReactNode;
  readonly choose: () => void;
}

/** The browser's dialog for choosing files. With `accept`, a phone greys out any extension that it does not know. */
export function useChooser(what: "file" | "files" | "folder", onFiles: OnFiles, accept?: string): Chooser {
  const element = useRef<HTMLInputElement>(null);
  return {
    choose: () => element.current?.click(),
    input: (
      <input
        ref={element}
        hidden
        type="file"
        accept={accept}
        multiple={what === "files"}
        {...(what === "folder" && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const files = Array.from(target.files ?? []);
          // So that the same file can be chosen again after a failure.
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    ),
  };
}
