import { useTable } from '../../connection/TableProvider.tsx';
import { useSwitch } from '../../storage/useSwitch.ts';

/** Whether this device shows the stage with its controls, as it does when there is no big screen. */
export function useOwnStage(): boolean {
  const [alongside] = useSwitch('stage.alongside', false);
  return !useTable().bigScreen.isVisible || alongside;
}
