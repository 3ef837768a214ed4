import { at, type Seat } from '@standoff/rules';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/Button.tsx';
import type { Cast } from '../../../ui/cast.ts';
import { Stepper } from '../../../ui/Fields.tsx';
import { NameTag } from '../../../ui/NameTag.tsx';
import { Portrait } from '../../../ui/puppet/Portrait.tsx';
import { t } from '../t.ts';
import { money } from '../text.ts';

/** What the smallest phone holds without scrolling. */
const MOST_ROWS = 6;

interface Props {
  readonly cast: Cast;
  /** Those who can have a share. */
  readonly seats: readonly Seat[];
  readonly shares: readonly number[];
  readonly unshared: number;
  onChange(seat: Seat, share: number): void;
}

/** A stepper for each robber; or, for a crowd, one stepper for whoever is tapped. */
export function Shares(props: Props): ReactNode {
  const { cast, seats, shares } = props;
  const [tapped, setTapped] = useState<Seat | null>(null);
  const chosen = seats.find((seat) => seat === tapped) ?? at(seats, 0);
  if (seats.length <= MOST_ROWS) {
    return (
      <div className="heist-shares">
        {seats.map((seat) => (
          <Share key={seat} {...props} seat={seat} />
        ))}
      </div>
    );
  }
  return (
    <div className="heist-shares">
      <div className="heist-crowd">
        {seats.map((seat) => (
          <Button key={seat} aria-pressed={seat === chosen} onClick={() => setTapped(seat)}>
            <Portrait look={at(cast.people, seat).look} />
            <span className="unseen">{cast.name(seat)}</span> {money(at(shares, seat))}
          </Button>
        ))}
      </div>
      <Share {...props} seat={chosen} />
    </div>
  );
}

function Share({
  cast,
  seat,
  shares,
  unshared,
  onChange,
}: Props & { readonly seat: Seat }): ReactNode {
  const share = at(shares, seat);
  const name = cast.name(seat);
  return (
    <div className="heist-share">
      <NameTag {...at(cast.people, seat)} />
      <Stepper
        lessLabel={t('actions.less', { name })}
        moreLabel={t('actions.more', { name })}
        onLess={share > 0 ? () => onChange(seat, share - 1) : undefined}
        onMore={unshared > 0 ? () => onChange(seat, share + 1) : undefined}
      >
        {money(share)}
      </Stepper>
    </div>
  );
}
