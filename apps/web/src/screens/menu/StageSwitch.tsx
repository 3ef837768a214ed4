import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { Switch } from '../../ui/Fields.tsx';

/** Who needs a stage of their own: a big screen answers for everyone, and a player for themselves. */
export function StageSwitch(): ReactNode {
  const { identity, bigScreen } = useTable();
  const [alongside, setAlongside] = useSwitch('stage.alongside', false);
  const [seenByAll, setSeenByAll] = useSwitch('stage.seenByAll', identity.host);
  if (identity.player === null)
    return <Switch label={t('menu.seenByAll')} on={seenByAll} onChange={setSeenByAll} />;
  return (
    bigScreen.isVisible && (
      <Switch label={t('menu.ownStage')} on={alongside} onChange={setAlongside} />
    )
  );
}
