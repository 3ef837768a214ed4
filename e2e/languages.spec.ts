import { hears } from './support/keyboard.ts';
import { button, expect, PHONE, test } from './support/party.ts';

test('one table mixes three languages, and a device remembers its choice', async ({ party }) => {
  const tv = await party.host();
  const ana = await party.device(PHONE, { locale: 'es-MX' });
  await ana.goto(party.code);
  await expect(ana.locator('html')).toHaveAttribute('lang', 'es');
  await ana.getByLabel('Tu nombre').fill('Ana');
  await button(ana, 'Tomar asiento').click();
  await expect(ana.getByRole('heading', { name: 'Ana', level: 1 })).toBeVisible();

  const bo = await party.join('Bo');
  const host = await party.twinOf(tv, 'host');
  await host.send({ type: 'chooseGame', game: 'duel' });
  await host.send({ type: 'setTempo', narrator: 'human', pace: 'untimed' });
  await host.sendNow({ type: 'start' });
  await button(ana, /^Carga/).click();

  // In mid-match, and against the browser's own preference.
  await button(bo, 'Menu').click();
  await button(bo, '简体中文').click();
  await button(bo, '关闭').click();
  await button(bo, /^防御/).click();
  await hears(tv, 'Ana charges while Bo guards.');
  await hears(ana, 'Ana carga mientras Bo se cubre.');
  await hears(bo, 'Bo防御，Ana趁机蓄力。');

  await bo.goto('./');
  await expect(button(bo, '开一桌')).toBeVisible();
  await expect(button(bo, '简体中文')).toHaveAttribute('aria-pressed', 'true');
  await expect(bo.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});
