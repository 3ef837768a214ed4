import { MAX_CHAT_GRAPHEMES } from '@standoff/protocol/limits';
import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/evening.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { InlineForm, TextField } from '../../ui/Fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { NameTag } from '../../ui/NameTag.tsx';
import { remarksOf } from '../showing/remarks.ts';
import { ReactionButtons } from './Reactions.tsx';
import './talk.css';

const CHAT_SHOWN = 5;

interface Props {
  /** The game's one-tap lines, for someone with a seat. */
  readonly lines: ((close: () => void) => ReactNode) | undefined;
}

/** The button that opens a player's ways to speak. Whatever is said closes them, to get back to play. */
export function Talk({ lines }: Props): ReactNode {
  const { table } = useTable();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  if (table.talk === 'off') return null;
  return (
    <>
      <Button
        className="icon-button talk-button"
        aria-label={t('talk.title')}
        onClick={() => setOpen(true)}
      >
        <Icon name="speech" />
      </Button>
      {open && (
        <Dialog title={t('talk.title')} onClose={close}>
          {lines?.(close)}
          <ReactionButtons onSent={close} />
          {table.talk === 'all' && <Chat onSent={close} />}
        </Dialog>
      )}
    </>
  );
}

function Chat({ onSent }: { onSent(): void }): ReactNode {
  const { table, heard, send } = useTable();
  const [text, setText] = useState('');
  const latest = remarksOf(heard, table).slice(-CHAT_SHOWN);

  async function say(): Promise<void> {
    if ((await send({ type: 'chat', text })).ok) onSent();
  }

  return (
    <>
      <InlineForm onSubmit={say}>
        <TextField
          label={t('talk.type')}
          value={text}
          error={null}
          onChange={(event) => setText(event.target.value)}
          maxLength={MAX_CHAT_GRAPHEMES}
          autoComplete="off"
          enterKeyHint="send"
          dir="auto"
        />
        <Button type="submit">{t('talk.send')}</Button>
      </InlineForm>
      {latest.length > 0 && (
        <ul className="talk-history" aria-label={t('talk.history')}>
          {latest.toReversed().map(({ key, speaker, text }) => (
            <li key={key}>
              <NameTag look={speaker.look} name={speaker.name} /> <bdi>{text}</bdi>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
