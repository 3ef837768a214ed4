import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';

/** Long enough to be picked up. What was said may be a secret, so it is not left lying about. */
const KEPT_MS = 10_000;

const Announce = createContext<(text: string) => void>(() => undefined);

/** Says something to a screen reader at once. It is for answers to what the user has just done. */
export function useAnnounce(): (text: string) => void {
  return useContext(Announce);
}

export function Announcer({ children }: { readonly children: ReactNode }): ReactNode {
  const [said, setSaid] = useState({ count: 0, text: '' });
  useEffect(() => {
    if (!said.text) return undefined;
    const timer = setTimeout(() => setSaid({ ...said, text: '' }), KEPT_MS);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <Announce value={(text) => setSaid(({ count }) => ({ count: count + 1, text }))}>
      {children}
      <div className="unseen" aria-live="assertive">
        {/* A new element, so that the same words are said again when asked for again. */}
        <span key={said.count}>{said.text}</span>
      </div>
    </Announce>
  );
}
