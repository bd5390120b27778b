import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { useReadersText } from "../forms/readers.ts";
import styles from "./Card.module.css";

export function Readers({ ids }: { ids: readonly string[] }): ReactNode {
  const readersText = useReadersText();
  return (
    <p className={styles.readers}>
      <Lock size={14} aria-hidden />
      {readersText(ids)}
    </p>
  );
}
