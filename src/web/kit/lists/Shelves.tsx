import { type ReactNode, useState } from "react";
import styles from "./Lists.module.css";

interface ShelvesProps<Item> {
  readonly items: readonly Item[];
  readonly isArchived: (item: Item) => boolean;
  readonly archiveLabel: (archived: readonly Item[]) => ReactNode;
  /** Whoever looks for something by name is shown it, archived or not. */
  readonly searching?: boolean;
  readonly children: (items: readonly Item[]) => ReactNode;
}

/** A list, with what is archived folded away beneath it. */
export function Shelves<Item>({ items, isArchived, archiveLabel, searching, children }: ShelvesProps<Item>): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  const archived = items.filter(isArchived);
  return (
    <>
      {children(items.filter((item) => !isArchived(item)))}
      {archived.length > 0 && (
        <details
          className={styles.archive}
          open={unfolded || searching}
          onToggle={({ currentTarget }) => setUnfolded(currentTarget.open && !searching)}
        >
          <summary>{archiveLabel(archived)}</summary>
          {(unfolded || searching) && children(archived)}
        </details>
      )}
    </>
  );
}
