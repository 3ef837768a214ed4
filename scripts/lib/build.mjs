import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { announce, readManifest, root, tool } from './run.mjs';

/** @type {import('esbuild').BuildOptions} */
export const serverBundle = {
  absWorkingDir: root,
  entryPoints: { standoff: 'apps/server/src/main.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  // In a single file, every command would load the server's native module.
  splitting: true,
  conditions: ['standoff-source'],
  // The `main` of jsonc-parser is UMD, whose requires a bundler cannot follow.
  mainFields: ['module', 'main'],
  // What the package installs beside the bundle.
  external: Object.keys(readManifest('.').dependencies),
  // Bundled CommonJS still calls `require` for Node's own modules.
  banner: {
    js: [
      "import { createRequire as createBundleRequire } from 'node:module';",
      'const require = createBundleRequire(import.meta.url);',
    ].join('\n'),
  },
  logLevel: 'warning',
};

/** @type {Record<string, () => void | Promise<void>>} */
const parts = {
  rules() {
    rmSync(join(root, 'packages/rules/dist'), { recursive: true, force: true });
    tool('typescript', ['-p', 'packages/rules/tsconfig.build.json']);
  },

  web() {
    if (/[#?]/.test(root)) {
      console.error(`Vite cannot build where the path has a # or a ?. Move or rename ${root}`);
      process.exit(1);
    }
    tool('vite', ['build', '--emptyOutDir', '--logLevel', 'warn'], 'apps/web');
    compress(join(root, 'dist/web/assets'));
  },

  async server() {
    const dist = join(root, 'dist');
    for (const name of existsSync(dist) ? readdirSync(dist) : []) {
      if (name.endsWith('.js')) rmSync(join(dist, name));
    }
    // Imported late, because a fresh clone has only just installed it.
    const esbuild = await import('esbuild');
    await esbuild.build(serverBundle).catch((error) => {
      // esbuild has already printed the errors of a build.
      if (error.errors) process.exit(1);
      throw error;
    });
    await esbuild.stop();
  },
};

/** The server sends these copies to browsers that accept them. @param {string} folder */
function compress(folder) {
  for (const name of readdirSync(folder).filter((file) => /\.(js|css|svg)$/.test(file))) {
    const path = join(folder, name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

/** Builds the named parts, or all of them. @param {string[]} [names] */
export async function build(names = []) {
  for (const name of names.length > 0 ? names : Object.keys(parts)) {
    if (!Object.hasOwn(parts, name)) {
      console.error(`Cannot build "${name}"; the parts are: ${Object.keys(parts).join(', ')}`);
      process.exit(2);
    }
    announce(`Building ${name}`);
    await parts[name]();
  }
}
