import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { botLevels } from '../../games/text.ts';
import { t } from '../../locales/common.ts';
import { Button } from '../../ui/Button.tsx';
import { useAddBot } from './useAddBot.ts';
import './host.css';

/** A button for each level, so that filling a table takes one tap a bot. */
export function AddBot(): ReactNode {
  const { table } = useTable();
  const addBot = useAddBot();
  return (
    <fieldset className="bot-levels">
      <legend>{t('bots.add')}</legend>
      {Object.entries(botLevels(table.game)).map(([level, { name, text }]) => (
        <Button key={level} onClick={() => void addBot(level)}>
          <span className="display">{name}</span> <small>{text}</small>
        </Button>
      ))}
    </fieldset>
  );
}
