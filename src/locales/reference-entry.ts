/** One rule as the reference tells it, in plain text. */
export interface ReferenceEntry {
  readonly title: string;
  /** The base rule. */
  readonly text: string;
  /** What play needs and the base rules leave unsaid. */
  readonly supplement?: string;
  /** Our decision where the rules leave a choice. */
  readonly ruling?: string;
  /** The whole rule is a supplement. */
  readonly supplementary?: true;
}

type TopicOf<Id extends string> = Id extends `${infer Topic}.${string}` ? Topic : never;

/** A rule's topic is the part of its id before the dot. */
export interface Reference<Id extends string> {
  readonly topics: Readonly<Record<TopicOf<Id>, string>>;
  readonly rules: Readonly<Record<Id, ReferenceEntry>>;
  /** What else a rule is called, for the search. */
  readonly terms: Readonly<Partial<Record<Id, readonly string[]>>>;
}
