/** How forums mark a secret inside a post, with whom it is for: `[private=Oskil]`, `[/note]`, `[Private to Oskil:`. */
export const SECRET_TAG = /\[ ?\/?(?:private|note) ?(?:=([^[\]\n]*))?\]|\[private to ([^[\]:\n]*):/gi;
