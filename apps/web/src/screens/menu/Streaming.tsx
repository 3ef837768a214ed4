import { talkModes } from '@standoff/protocol/options';
import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { settingWords } from '../../games/text.ts';
import { t } from '../../locales/evening.ts';
import { hrefOf } from '../../routes.ts';
import { Switch } from '../../ui/Fields.tsx';
import { AudienceControls } from '../audience/lazy.tsx';
import { Setting } from '../settings/Settings.tsx';

/** The host's options for a table that strangers can see. */
export function Streaming(): ReactNode {
  const { table, send } = useTable();
  return (
    <>
      <Switch
        label={t('stream.approve')}
        on={table.approval}
        onChange={(required) => void send({ type: 'setApproval', required })}
      />
      <Switch
        label={t('stream.hideCode')}
        on={table.codeHidden}
        onChange={(hidden) => void send({ type: 'hideCode', hidden })}
      />
      <AudienceControls />
      <div className="settings">
        <Setting
          words={settingWords('evening', 'talk')}
          values={talkModes}
          usual="all"
          value={table.talk}
          onChange={(talk) => void send({ type: 'setTalk', talk })}
        />
      </div>
      <a
        className="button"
        href={hrefOf({ page: 'display', code: table.code })}
        target="_blank"
        rel="noreferrer"
      >
        {t('stream.display')}
      </a>
    </>
  );
}
