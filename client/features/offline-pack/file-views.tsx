import { useMemo, useState } from 'react';
import { partsOf } from '@shared/library/markdown';
import { Notice } from '@client/ui/notice';
import { Pager } from '@client/ui/pager';
import { useBlobSource } from '@client/ui/use-blob-source';

export function TextView({ text, part }: { text: string; part: number }) {
  const parts = useMemo(() => partsOf(text), [text]);
  const [page, setPage] = useState(Math.min(part, parts.length));
  return (
    <article className="flex max-w-2xl flex-col gap-4">
      {parts.length > 1 && <Pager page={page} pages={parts.length} onPage={setPage} />}
      <p className="leading-relaxed whitespace-pre-wrap">{parts[page - 1]}</p>
    </article>
  );
}

export function VideoView({ file, title }: { file: Blob; title: string }) {
  const source = useBlobSource(file);
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed)
    return (
      <Notice tone="critical">
        This browser cannot play this video. Save a copy and open it in a player.
      </Notice>
    );
  return (
    // oxlint-disable-next-line jsx-a11y/media-has-caption -- an upload is one file, with no separate captions
    <video
      ref={source}
      controls
      playsInline
      aria-label={title}
      onError={() => setFailed(true)}
      className="max-h-[70dvh] w-full rounded-xl bg-raised"
    />
  );
}
