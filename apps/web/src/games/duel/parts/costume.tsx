import type { Costume } from '../../../ui/puppet/costume.ts';
import { stetson } from '../../../ui/puppet/hats.tsx';

export const costume: Costume = { hat: stetson };
