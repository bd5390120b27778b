import { useEffect } from "react";
import { useSearch } from "wouter";

/** Closes a drawer when a link in it leads to an entry of the scene beneath, which is no change of page. */
export function useCloseOnLink(onClose: () => void): void {
  const search = useSearch();
  useEffect(() => {
    if (search) onClose();
  }, [search, onClose]);
}
