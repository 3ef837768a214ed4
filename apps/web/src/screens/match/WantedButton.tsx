import { at } from '@standoff/rules';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { gameWord } from '../../games/text.ts';
import { t } from '../../locales/show.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Wearing } from '../../ui/puppet/costume.ts';
import { Puppet } from '../../ui/puppet/Puppet.tsx';
import { type Ending, standingsOf } from './ending.ts';
import { paintPoster } from './wanted-poster.ts';
import './wanted.css';

const MOST_PICTURED = 5;
/** The names share one line of the poster, and more would be squeezed past reading. */
const MOST_NAMED = 2;

/** Opens the result as a wanted poster, to save or share. */
export function WantedButton(ending: Ending): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('poster.title')}</Button>
      {open && (
        <Dialog title={t('poster.title')} onClose={() => setOpen(false)}>
          <Wanted {...ending} />
        </Dialog>
      )}
    </>
  );
}

function Wanted(ending: Ending): ReactNode {
  const { game, screens, cast, winners } = ending;
  const sitters = useRef<HTMLDivElement>(null);
  const [poster, setPoster] = useState<{ url: string; file: File } | null>(null);
  const standings = standingsOf(ending);
  const fileName = `standoff-${game}-wanted.png`;
  const hasWinner = winners.length > 0;
  const wanted = hasWinner ? winners : standings.map(({ seat }) => seat);
  const count = wanted.length;
  const words = {
    title: t('poster.wanted'),
    names: count > MOST_NAMED ? t('poster.gang', { count }) : cast.names(wanted),
    crime: t(hasWinner ? 'poster.forWinning' : 'poster.forNothing', {
      game: gameWord(game, 'name'),
    }),
    scores: standings.map(({ seat, text }) => [cast.name(seat), text] as const),
  };

  const paint = useEffectEvent(async () => {
    const canvas = await paintPoster(words, [...(sitters.current?.children ?? [])]);
    canvas.toBlob((png) => {
      if (!png) return;
      const file = new File([png], fileName, { type: png.type });
      setPoster({ url: canvas.toDataURL(), file });
    });
  });
  useEffect(() => void paint(), []);

  const shared = { files: [poster?.file ?? new File([], fileName, { type: 'image/png' })] };
  return (
    <>
      <div ref={sitters} hidden>
        <Wearing value={screens.costume}>
          {wanted.slice(0, MOST_PICTURED).map((seat) => (
            <Puppet
              key={seat}
              look={at(cast.people, seat).look}
              {...(hasWinner
                ? { mood: 'smug', guns: [{ side: 1, degrees: -62 }] }
                : { pose: 'handsUp' })}
            />
          ))}
        </Wearing>
      </div>
      {/* It has its room before it is painted, so that no button moves under a finger. */}
      <div className="wanted">
        {poster && <img src={poster.url} alt={`${words.title}: ${words.names}. ${words.crime}`} />}
      </div>
      <div className="button-row">
        <a className="button" href={poster?.url} download={fileName}>
          {t('poster.save')}
        </a>
        {navigator.canShare?.(shared) && (
          // Closing the share sheet rejects, and is no fault.
          <Button
            disabled={!poster}
            onClick={() => void navigator.share(shared).catch(() => undefined)}
          >
            {t('poster.share')}
          </Button>
        )}
      </div>
    </>
  );
}
