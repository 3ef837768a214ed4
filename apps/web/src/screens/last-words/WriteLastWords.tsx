import { MAX_LAST_WORDS_GRAPHEMES } from '@standoff/protocol/limits';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { isolate } from '../../locales/catalogue.ts';
import { t as entry } from '../../locales/entry.ts';
import { t } from '../../locales/party.ts';
import { refusalText } from '../../locales/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { InlineForm, TextField } from '../../ui/Fields.tsx';
import { lengthOf } from '../../ui/text-length.ts';
import { Epitaph } from './Epitaph.tsx';
import './write-last-words.css';

const LONGEST_INPUT = 400;

/** A button that opens a sheet for this player's last words. */
export function WriteLastWords(): ReactNode {
  const { table, identity, lastWords } = useTable();
  const [isOpen, setIsOpen] = useState(false);
  const me = table.players.find(({ id }) => id === identity.player);
  if (!me || me.muted || table.talk !== 'all') return null;
  const { mine } = lastWords;
  return (
    <>
      <Button className="write-last-words" onClick={() => setIsOpen(true)}>
        {mine ? t('lastWords.change', { text: isolate(mine) }) : t('lastWords.write')}
      </Button>
      {isOpen && <Sheet look={me.look} name={me.name} onClose={() => setIsOpen(false)} />}
    </>
  );
}

interface SheetProps {
  readonly look: number;
  readonly name: string;
  onClose(): void;
}

function Sheet({ look, name, onClose }: SheetProps): ReactNode {
  const { connection, lastWords } = useTable();
  const [text, setText] = useState(lastWords.mine ?? '');
  const [error, setError] = useState<string | null>(null);
  const most = MAX_LAST_WORDS_GRAPHEMES;
  const length = lengthOf(text);

  async function save(): Promise<void> {
    const reply = await connection.send({ type: 'setLastWords', text });
    if (reply.ok) onClose();
    else setError(refusalText(reply.reason));
  }

  return (
    <Dialog title={t('lastWords.title')} onClose={onClose}>
      <InlineForm onSubmit={save}>
        <TextField
          label={t('lastWords.write')}
          note={entry('join.length', { length, most })}
          error={error ?? (length > most ? t('lastWords.tooLong', { most }) : null)}
          value={text}
          onChange={(event) => setText(event.target.value)}
          maxLength={LONGEST_INPUT}
          autoComplete="off"
          enterKeyHint="done"
          dir="auto"
        />
        <Button type="submit" tone="main">
          {t('lastWords.save')}
        </Button>
      </InlineForm>
      <Epitaph look={look} name={name} text={text.trim() || '…'} />
      <p className="muted">{t('lastWords.why')}</p>
    </Dialog>
  );
}
