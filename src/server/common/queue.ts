type Enqueue = <Value>(key: string, work: () => Promise<Value>) => Promise<Value>;

/** Runs the work given under one key one at a time, in order of arrival. */
export function createQueues(): Enqueue {
  const lastInLine = new Map<string, Promise<void>>();
  return (key, work) => {
    const result = (lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (lastInLine.get(key) === done) lastInLine.delete(key);
    };
    const done = result.then(leave, leave);
    lastInLine.set(key, done);
    return result;
  };
}
