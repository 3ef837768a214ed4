import type { Theme } from '@standoff/protocol';
import { type ReactNode, Suspense, use, useState } from 'react';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/replay.ts';
import { hrefOf, showAddress } from '../../routes.ts';
import { useTableTheme } from '../../theme/theme.ts';
import { Interlude } from '../../ui/Interlude.tsx';
import { type Failure, openFile, openLink, type Replay } from './open.ts';
import { Theatre } from './Theatre.tsx';
import './file-button.css';

type Opening = Promise<Replay | Failure>;

interface Props {
  readonly id: string | undefined;
  /** What the link asks for. Water pistols there, or in the saved match, are enough. */
  readonly theme: Theme | undefined;
}

/** A finished match, from its link or from a file. */
export default function ReplayPage({ id, theme }: Props): ReactNode {
  const [opening, setOpening] = useState<Opening | null>(() => (id ? openLink(id) : null));
  useTableTheme(theme);

  function choose(file: File): void {
    // The address would otherwise still name the link that failed.
    showAddress({ page: 'replay', theme });
    setOpening(openFile(file));
  }

  if (!opening) return <Door title={t('file.title')} detail={t('file.why')} onFile={choose} />;
  return (
    <Suspense fallback={<Interlude title={t('checking')} busy />}>
      <Opened opening={opening} onFile={choose} />
    </Suspense>
  );
}

interface Chooses {
  onFile(file: File): void;
}

function Opened({ opening, onFile }: Chooses & { readonly opening: Opening }): ReactNode {
  const opened = use(opening);
  useTableTheme('saved' in opened && opened.saved.theme === 'water' ? 'water' : undefined);
  return 'saved' in opened ? <Theatre replay={opened} /> : <Door {...opened} onFile={onFile} />;
}

function Door({ title, detail, onFile }: Chooses & Failure): ReactNode {
  return (
    <Interlude title={title}>
      <p className="muted" role="alert">
        {detail}
      </p>
      <label className="button replay-file" data-tone="main">
        <input
          className="overlaid"
          type="file"
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            if (file) onFile(file);
            // So that the same file, once mended, can be chosen again.
            input.value = '';
          }}
        />
        {t('file.choose')}
      </label>
      <a className="button" href={hrefOf({ page: 'home' })}>
        {common('home.link')}
      </a>
    </Interlude>
  );
}
