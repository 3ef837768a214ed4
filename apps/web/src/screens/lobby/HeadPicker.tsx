import type { PlayerView } from '@standoff/protocol';
import { needOwnHeads } from '@standoff/protocol/heads';
import { at } from '@standoff/rules';
import { type ReactNode, useEffect, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/show.ts';
import { recall, remember } from '../../storage/storage.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { animalNames } from '../../ui/puppet/animals.tsx';
import { Portrait } from '../../ui/puppet/Portrait.tsx';
import { Puppet } from '../../ui/puppet/Puppet.tsx';
import './head-picker.css';

/** Asks for the head that this device chose before. If someone has it, the player keeps the one given. */
export function useRememberedHead(player: number | undefined): void {
  const { connection } = useTable();
  useEffect(() => {
    const head = (animalNames as readonly unknown[]).indexOf(recall('head'));
    if (player !== undefined && head >= 0) void connection.send({ type: 'setHead', head });
  }, [connection, player]);
}

/** A player's own puppet, and the way to give it another head. */
export function HeadPicker({ me }: { readonly me: PlayerView }): ReactNode {
  const { table, heads, send } = useTable();
  const [open, setOpen] = useState(false);

  async function choose(head: number): Promise<void> {
    const reply = await send({ type: 'setHead', head });
    if (reply.ok) remember('head', at(animalNames, head));
  }

  return (
    <div className="head-picker">
      <Puppet key={heads[me.look]} look={me.look} pose="cheering" />
      <Button onClick={() => setOpen(true)}>{t('heads.change')}</Button>
      {open && (
        <Dialog title={t('heads.title')} onClose={() => setOpen(false)}>
          <fieldset className="heads" aria-label={t('heads.title')}>
            {animalNames.map((animal, head) => {
              const isMine = heads[me.look] === head;
              const wearer = isMine
                ? me
                : table.players.find(
                    ({ look }) =>
                      heads[look] === head && needOwnHeads(look, me.look, table.players.length),
                  );
              return (
                <label key={animal}>
                  <input
                    className="overlaid"
                    type="radio"
                    name="head"
                    aria-label={t(`animals.${animal}`)}
                    checked={isMine}
                    disabled={wearer !== undefined && !isMine}
                    onChange={() => void choose(head)}
                  />
                  <Portrait
                    look={(wearer ?? me).look}
                    animal={animal}
                    mood={isMine ? 'gleeful' : 'calm'}
                  />
                </label>
              );
            })}
          </fieldset>
        </Dialog>
      )}
    </div>
  );
}
