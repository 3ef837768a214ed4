import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { botLevels } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Players } from './Players.tsx';
import { useAddBot } from './useAddBot.ts';

/** The dialog stays open, so that filling a table takes one tap a bot. */
export function AddBot(): ReactNode {
  const { table } = useTable();
  const addBot = useAddBot();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('bots.add')}</Button>
      {open && (
        <Dialog title={t('bots.add')} onClose={() => setOpen(false)}>
          <div className="bot-levels">
            {Object.entries(botLevels(table.game)).map(([level, { name, text }]) => (
              <Button key={level} onClick={() => void addBot(level)}>
                <span className="display">{name}</span> <small>{text}</small>
              </Button>
            ))}
          </div>
          <Players />
        </Dialog>
      )}
    </>
  );
}
