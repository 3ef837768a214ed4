/** Runs in the page, where the screen cannot move on between the choice of a button and the tap. */
function tapOne(buttons, fraction) {
  const open = buttons.filter((one) => one.isConnected);
  open[Math.floor(fraction * open.length)]?.click();
  return Math.min(1, open.length);
}

/** Taps one of a game's buttons, and closes anything that it opened. Gives the number of taps. */
export async function tapAtRandom(phone, random) {
  const buttons = phone.locator('.phone-layout').getByRole('button', { disabled: false });
  const taps = await buttons.evaluateAll(tapOne, random.fraction());
  await phone.keyboard.press('Escape');
  return taps;
}
