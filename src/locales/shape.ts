/** The same keys as a Spanish text file, so that a missing or stray translation does not compile. */
export type Shape<Texts> = { readonly [Key in keyof Texts]: Texts[Key] extends string ? string : Shape<Texts[Key]> };
