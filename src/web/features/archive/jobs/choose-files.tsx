import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { OnFiles } from "../../../ui/use-chooser.tsx";
import styles from "./DropZone.module.css";

/** Shows that files may be dropped. */
export function DropZone({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.drop}>{children}</div>;
}

/** Takes a drop anywhere on the page, since one that missed would have the browser leave for the file. */
export function useDroppedFiles(onFiles: OnFiles): void {
  const take = useEffectEvent(onFiles);
  useEffect(() => {
    const allow = (event: DragEvent): void => event.preventDefault();
    const drop = async (event: DragEvent): Promise<void> => {
      event.preventDefault();
      const files = (await Promise.all(Array.from(event.dataTransfer?.items ?? [], filesOf))).flat();
      if (files.length > 0) take(files);
    };
    window.addEventListener("dragover", allow);
    window.addEventListener("drop", drop);
    return () => {
      window.removeEventListener("dragover", allow);
      window.removeEventListener("drop", drop);
    };
  }, []);
}

const droppedPaths = new WeakMap<File, string>();

/** A file's name, after those of the chosen or dropped folders that it was in. */
export function pathOf(file: File): string {
  return droppedPaths.get(file) ?? (file.webkitRelativePath || file.name);
}

async function filesOf(item: DataTransferItem): Promise<File[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return filesUnder(entry);
  return file ? [file] : [];
}

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    droppedPaths.set(file, entry.fullPath.slice(1));
    return [file];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries: FileSystemEntry[] = [];
  // A folder gives its entries a hundred at a time.
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  return (await Promise.all(entries.map(filesUnder))).flat();
}
