import { useEffect, useState } from 'react';
import { GLANCE_MS, isAnsweringATap } from './stray-taps.ts';

/**
 * True for the first moment of a control that came unasked, since a finger that lands on it then
 * was on its way to something else.
 */
export function useArriving(): boolean {
  const [isArriving, setArriving] = useState(() => !isAnsweringATap());
  useEffect(() => {
    const timer = setTimeout(() => setArriving(false), GLANCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return isArriving;
}
