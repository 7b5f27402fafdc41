import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { listed } from '@shared/text';
import type { Guide } from './guide';
import { CARE_GUIDES } from './guides-care';
import { CHECKLIST_GUIDES } from './guides-checklists';
import { HAZARD_GUIDES } from './guides-hazards';
import { WATER_AND_FOOD_GUIDES } from './guides-water-food';
import type { LibraryItem } from './item';

/** A guide as the library holds it: a Markdown file and its card. */
export interface BuiltInGuide {
  item: LibraryItem;
  markdown: string;
  keywords: string;
}

export const SOURCES_HEADING = 'Sources';

function publish({
  slug,
  title,
  description,
  sources,
  tags,
  keywords = '',
  featured = false,
  body,
}: Guide): BuiltInGuide {
  const credit = `Written for Holdfast from the advice of: ${listed(sources)}. None of them has reviewed it. Product labels and local orders come first.`;
  const markdown = `# ${title}\n${body}\n\n## ${SOURCES_HEADING}\n${credit}\n`;
  const bytes = utf8ToBytes(markdown);
  const item: LibraryItem = {
    id: `guide-${slug}`,
    title,
    description,
    author: 'Holdfast',
    category: 'guide',
    tags: [...tags],
    featured,
    duration: null,
    filename: `${slug}.md`,
    mediaType: 'text/markdown',
    fileSize: bytes.length,
    sha256: bytesToHex(sha256(bytes)),
    downloadCount: 0,
    createdAt: 0,
    isBuiltIn: true,
  };
  return { item, markdown, keywords };
}

export const GUIDES: readonly BuiltInGuide[] = [
  ...WATER_AND_FOOD_GUIDES,
  ...CARE_GUIDES,
  ...CHECKLIST_GUIDES,
  ...HAZARD_GUIDES,
].map(publish);

export const guideById = (id: string) => GUIDES.find(({ item }) => item.id === id);
