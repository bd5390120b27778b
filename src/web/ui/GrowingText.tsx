import { type ComponentProps, type ReactNode, useEffect, useImperativeHandle, useRef } from "react";

/** A `textarea` as tall as its text, within the heights that its style allows. Older browsers have no `field-sizing`. */
export function GrowingText({ ref, ...props }: ComponentProps<"textarea">): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useImperativeHandle(ref, () => field.current as HTMLTextAreaElement, []);
  // After every render, since the text may have been set through `ref`.
  useEffect(() => grow(field.current));
  useEffect(() => {
    // The text wraps anew when the phone is turned, and has no height until its fold is opened.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => grow(field.current)));
    if (field.current) observer.observe(field.current);
    return () => observer.disconnect();
  }, []);
  return <textarea rows={1} {...props} ref={field} />;
}

function grow(field: HTMLTextAreaElement | null): void {
  if (!field?.offsetHeight) return;
  const { style, offsetHeight, scrollTop } = field;
  // The margin keeps the field's room while it is measured, or whatever scrolls around it would jump.
  style.marginBottom = `${offsetHeight}px`;
  style.height = "0";
  style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  style.marginBottom = "";
  field.scrollTop = scrollTop;
}
