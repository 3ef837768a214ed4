import { expect, test } from 'vitest';
import { lobby } from '../../../test/table-rig.ts';

test('the stage is audible while any big screen says that it can be heard', async () => {
  const { rig, host } = await lobby();
  const display = await rig.join();
  expect(rig.view.stageAudible).toBe(false);

  await host.must('setAudible', { audible: true });
  await display.must('setAudible', { audible: true });
  await host.must('setAudible', { audible: false });
  expect(rig.view.stageAudible).toBe(true);

  await display.drop();
  expect(rig.view.stageAudible).toBe(false);
});

test('a phone, or a screen that has gone, cannot quieten the phones', async () => {
  const { rig, host, ann } = await lobby();
  await ann.must('setAudible', { audible: true });
  await host.drop();
  await host.must('setAudible', { audible: true });
  expect(rig.view.stageAudible).toBe(false);
});

test('the stage is visible while a big screen, and not a phone, says that it can be seen', async () => {
  const { host, ann } = await lobby();
  await ann.must('setVisible', { visible: true });
  expect(ann.bigScreen).toBeUndefined();
  await host.must('setVisible', { visible: true });
  expect(ann.bigScreen.isVisible).toBe(true);
  await host.drop();
  expect(ann.bigScreen.isVisible).toBe(false);
});
