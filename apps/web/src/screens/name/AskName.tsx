import { type ReactNode, useState } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { recall, useRemembered } from '../../storage/storage.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Rename } from './Rename.tsx';

/** A visitor who was seated under a stand-in name is asked for their own once friends are coming. */
export function AskName(): ReactNode {
  const { table, identity } = useTable();
  const { players, match } = table;
  const name = players.find(({ id }) => id === identity.player)?.name;
  const chosenName = useRemembered('name');
  const [isDismissed, setIsDismissed] = useState(false);
  const isUnnamed = name && name === recall('standInName') && name !== chosenName;
  const people = players.filter(({ bot }) => bot === null).length;
  const isAloneWithBots = people === 1 && players.length > 1;
  // Before its first match, a solo table is still being filled with bots.
  const isBetweenMatches = match ? match.winners !== null : table.turn > 0;
  if (!isUnnamed || isAloneWithBots || !isBetweenMatches || isDismissed) return null;
  return (
    <Dialog title={t('solo.askName')} onClose={() => setIsDismissed(true)}>
      <Rename startsEmpty />
    </Dialog>
  );
}
