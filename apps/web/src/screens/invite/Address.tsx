import type { ReactNode } from 'react';

/** A tunnel's address is several random words. */
const LONG_ADDRESS = 36;

interface Props {
  readonly url: string;
  readonly className?: string;
}

/** The server's address, as one would say it aloud. */
export function Address({ url, className }: Props): ReactNode {
  return (
    <p className={className} data-long={url.length > LONG_ADDRESS}>
      {url.replace(/^https?:\/\/|\/$/g, '')}
    </p>
  );
}
