import type { ReactNode } from 'react';
import { useTable } from '../../connection/TableProvider.tsx';
import { t } from '../../locales/common.ts';
import { cock } from '../../sound/effects/guns.ts';
import { canVibrate, gainOf, LOUDEST, useVolume } from '../../sound/preferences.ts';
import { speaker } from '../../sound/speaker.ts';
import { useSwitch } from '../../storage/useSwitch.ts';
import { Stepper, Switch } from '../../ui/Fields.tsx';
import './sound.css';

/** This device's own choices, for the menu. */
export function SoundOptions(): ReactNode {
  const { identity } = useTable();
  const [isOn, setOn] = useSwitch('sound');
  const [music, setMusic] = useSwitch('sound.music');
  const [voice, setVoice] = useSwitch('sound.voice');
  const [alongside, setAlongside] = useSwitch('sound.alongside', false);
  const [heardByAll, setHeardByAll] = useSwitch('sound.heardByAll', identity.host);
  const [vibration, setVibration] = useSwitch('sound.vibration');
  const isPhone = identity.player !== null;
  return (
    <div className="sound-options">
      <div className="sound-main">
        <Switch label={t('sound.on')} on={isOn} onChange={setOn} />
        {isOn && <Volume />}
      </div>
      {isOn && <Switch label={t('sound.music')} on={music} onChange={setMusic} />}
      {isOn && <Switch label={t('sound.voice')} on={voice} onChange={setVoice} />}
      {isOn && isPhone && (
        <Switch label={t('sound.alongside')} on={alongside} onChange={setAlongside} />
      )}
      {isOn && !isPhone && (
        <Switch label={t('sound.heardByAll')} on={heardByAll} onChange={setHeardByAll} />
      )}
      {isPhone && canVibrate() && (
        <Switch label={t('sound.vibration')} on={vibration} onChange={setVibration} />
      )}
    </div>
  );
}

function Volume(): ReactNode {
  const [volume, setVolume] = useVolume();

  function change(to: number): void {
    setVolume(to);
    speaker.setGain(gainOf(to));
    speaker.play(cock);
  }

  return (
    <fieldset aria-label={t('sound.volume')}>
      <Stepper
        lessLabel={t('sound.quieter')}
        moreLabel={t('sound.louder')}
        onLess={volume > 1 ? () => change(volume - 1) : undefined}
        onMore={volume < LOUDEST ? () => change(volume + 1) : undefined}
      >
        <span className="unseen">{volume}</span>
        <span className="sound-bars">
          {Array.from({ length: LOUDEST }, (_, index) => index + 1).map((level) => (
            <span
              key={level}
              data-lit={level <= volume}
              style={{ height: `${(100 * level) / LOUDEST}%` }}
            />
          ))}
        </span>
      </Stepper>
    </fieldset>
  );
}
