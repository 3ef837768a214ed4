import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';

export const PORT_PLACEHOLDER = '{port}';

const isWindows = process.platform === 'win32';

/** Starts cloudflared, or the host's own command, to forward to a port on loopback. */
export function startProgram(
  command: string | undefined,
  port: number,
): ChildProcessWithoutNullStreams {
  // In a group of its own, so that whatever a shell starts can be ended with it.
  const options = { detached: !isWindows, windowsHide: true };
  return command === undefined
    ? spawn(
        'cloudflared',
        ['tunnel', '--no-autoupdate', '--url', `http://127.0.0.1:${port}`],
        options,
      )
    : spawn(command.replaceAll(PORT_PLACEHOLDER, `${port}`), { ...options, shell: true });
}

export function endProgram({ pid }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid);
  } catch {
    // It has ended already.
  }
}

export function howToInstall(platform = process.platform): string {
  const page = 'https://github.com/cloudflare/cloudflared/releases';
  if (platform === 'darwin') return 'Install it with: brew install cloudflared';
  if (platform === 'win32') return 'Install it with: winget install --id Cloudflare.cloudflared';
  return `Install its .deb or .rpm, or put its binary on your PATH, from ${page}`;
}
