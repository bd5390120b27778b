/** Whether two pieces of JSON say the same, in whatever order their fields come. */
export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return Object.is(one, other);
  const [left, right] = [one, other] as Record<string, unknown>[];
  return (
    Array.isArray(one) === Array.isArray(other) &&
    Object.keys({ ...left, ...right }).every((key) => same(left?.[key], right?.[key]))
  );
}
