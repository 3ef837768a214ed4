import { delimiter } from 'node:path';
import { root } from './run.mjs';

/** A user's environment: nothing from the npm and the Vitest that run a test. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env)
    .filter(
      ([name]) => !/^(npm_config_(local_)?prefix|node_env|node_path|standoff_.*)$/i.test(name),
    )
    .map(([name, value]) => [name, /^path$/i.test(name) ? outsideCheckout(value) : value]),
);

function outsideCheckout(path) {
  const folders = path.split(delimiter).filter((entry) => !entry.startsWith(root));
  return folders.join(delimiter);
}
