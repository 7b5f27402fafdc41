/** A built-in guide. Its body is Markdown, and its first section says what to do now. */
export interface Guide {
  /** Part of its address, so a released one never changes. */
  slug: string;
  title: string;
  description: string;
  /** The agencies whose advice it follows. */
  sources: readonly string[];
  tags: readonly string[];
  /** Other words that people ask for it by. */
  keywords?: string;
  featured?: boolean;
  body: string;
}
