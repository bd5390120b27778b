/** The little that every browser can be told to do. An element is named by an XPath, and is waited for. */
export interface Tab {
  goto(url: string): Promise<void>;
  click(path: string): Promise<void>;
  /** Key by key, after what is there. */
  type(path: string, text: string): Promise<void>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

/** Starts a browser whose page is 360 px wide, and ends it after `use`. `proxy` stands for all other hosts. */
export type Engine = (proxy: string, use: (tab: Tab) => Promise<void>) => Promise<void>;

export const PHONE = { width: 360, height: 740 };
