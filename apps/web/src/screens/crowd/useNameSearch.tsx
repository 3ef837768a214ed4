import { type ReactNode, useState } from 'react';
import { t } from '../../locales/common.ts';
import { TextField } from '../../ui/Fields.tsx';
import { isCrowd } from './size.ts';
import './name-search.css';

interface Search {
  /** Null unless the names are a crowd. */
  readonly field: ReactNode;
  matches(name: string): boolean;
}

/** A way to find someone in a crowd, by any part of their name. */
export function useNameSearch(names: readonly string[]): Search {
  const [query, setQuery] = useState('');
  if (!isCrowd(names.length)) return { field: null, matches: () => true };
  const matches = (name: string): boolean => plain(name).includes(plain(query));
  const field = (
    <div className="name-search">
      <TextField
        label={t('crowd.find')}
        error={names.some(matches) ? null : t('crowd.notFound')}
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        autoComplete="off"
        enterKeyHint="search"
        dir="auto"
      />
    </div>
  );
  return { field, matches };
}

/** Without case or accents, so that "jose" finds José. */
function plain(text: string): string {
  return text.trim().normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
