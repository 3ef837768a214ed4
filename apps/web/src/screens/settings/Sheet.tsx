import { filterModes } from '@standoff/protocol/party';
import { type ReactNode, useId } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { fieldsOf, gameIdOf } from '../../games/facts.ts';
import { gameWord, settingWords } from '../../games/text.ts';
import { t as audience } from '../../locales/audience.ts';
import { t as common } from '../../locales/common.ts';
import { t } from '../../locales/sheet.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Fields.tsx';
import { Controls } from '../audience/Controls.tsx';
import { AddBot } from '../host/AddBot.tsx';
import { Players } from '../host/Players.tsx';
import { GameRow } from '../vote/GameRow.tsx';
import { offersAt } from '../vote/offers.ts';
import { Presets } from './Presets.tsx';
import { SeatOrder } from './SeatOrder.tsx';
import { GameSettings, Setting, TempoSettings } from './Settings.tsx';
import './sheet.css';

/** All of a table's settings. Everyone can read them; only the host can change them. */
export function Sheet({ onClose }: { onClose(): void }): ReactNode {
  const { table, identity } = useTable();
  const game = gameIdOf(table);
  const fields = fieldsOf(game);
  return (
    <Dialog title={common('lobby.settings')} onClose={onClose}>
      {!identity.host && <p className="muted">{t('readOnly')}</p>}
      <div className="sheet">
        <Group title={t('presets.title')}>
          <Presets />
        </Group>
        <Group title={common('lobby.game')}>
          <GameChoice />
          <HeatsSwitch />
        </Group>
        <Group title={t('gameRules', { game: gameWord(game, 'name') })}>
          <GameSettings fields={fields.filter(({ isOurs }) => !isOurs)} />
        </Group>
        <Group title={t('partyRules.title')} about={t('partyRules.about')}>
          <GameSettings fields={fields.filter(({ isOurs }) => isOurs)} />
        </Group>
        <Group title={t('tempo')}>
          <TempoSettings />
        </Group>
        <Group title={t('family.title')}>
          <FamilySettings />
        </Group>
        <Group title={t('sofa.title')}>
          <SofaSettings />
        </Group>
        {identity.host && (
          <Group title={audience('title')}>
            <Controls />
          </Group>
        )}
        {identity.host && (
          <Group title={common('lobby.seats')}>
            <AddBot />
            <Players />
            {table.players.length > 1 && <SeatOrder />}
          </Group>
        )}
      </div>
    </Dialog>
  );
}

interface GroupProps {
  readonly title: string;
  readonly about?: string;
  readonly children: ReactNode;
}

function Group({ title, about, children }: GroupProps): ReactNode {
  const { identity } = useTable();
  const id = useId();
  return (
    <fieldset className="sheet-group" aria-labelledby={id} disabled={!identity.host}>
      <header>
        <h3 id={id}>{title}</h3>
        {about && <p className="muted">{about}</p>}
      </header>
      {children}
    </fieldset>
  );
}

function GameChoice(): ReactNode {
  const atTable = useTable();
  return (
    <div className="game-rows">
      {offersAt(atTable).map((offer) => (
        <GameRow
          key={offer.game}
          offer={offer}
          group="game"
          isChecked={offer.isNext}
          onPick={() => void atTable.send({ type: 'chooseGame', game: offer.game })}
        />
      ))}
    </div>
  );
}

function HeatsSwitch(): ReactNode {
  const { options, send } = useTable();
  return (
    <Switch
      label={t('heats.label')}
      about={t('heats.about')}
      on={options.heats}
      onChange={(heats) => void send({ type: 'setHeats', heats })}
    />
  );
}

function FamilySettings(): ReactNode {
  const { table, options, send } = useTable();
  const isWater = table.theme === 'water';
  return (
    <>
      <Switch
        label={t('family.mode')}
        about={t('family.about')}
        on={isWater && options.filter === 'on'}
        onChange={(on) => void send({ type: 'setFamily', on })}
      />
      <Switch
        label={common('lobby.water')}
        about={t('family.water')}
        on={isWater}
        onChange={(on) => void send({ type: 'setTheme', theme: on ? 'water' : 'classic' })}
      />
      <Setting
        words={settingWords('sheet', 'filter')}
        values={filterModes}
        usual="auto"
        value={options.filter}
        onChange={(filter) => void send({ type: 'setFilter', filter })}
      />
    </>
  );
}

function SofaSettings(): ReactNode {
  const { options, send } = useTable();
  return (
    <>
      <Switch
        label={t('sofa.share')}
        about={t('sofa.shareAbout')}
        on={options.sharesControls}
        onChange={(shared) => void send({ type: 'shareControls', shared })}
      />
      <Switch
        label={t('sofa.voting')}
        about={t('sofa.votingAbout')}
        on={options.voting}
        onChange={(voting) => void send({ type: 'setVoting', voting })}
      />
    </>
  );
}
