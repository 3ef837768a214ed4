import { expect, it } from 'vitest';
import { t } from '../locales/common.ts';
import { castOf } from './cast.ts';

it.each(['{{name}}', '$t(brand)', '<b>&amp;', '$&'])(
  'the name %s goes into a sentence as it is',
  (name) => {
    const cast = castOf([{ name, look: 0 }]);
    expect(t('seat.aimAt', { name: cast.name(0) })).toBe(`Aim at ${name}`);
  },
);

it('a name that looks like a placeholder does not catch another name', () => {
  const text = t('host.refill', { seat: '{{name}}', name: 'Di' });
  expect(text).toBe('Give {{name}}’s seat to Di');
});
