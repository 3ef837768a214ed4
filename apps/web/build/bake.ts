import { type Plugin, runnerImport } from 'vite';

/**
 * Runs each `*.baked.ts` module during the build, and ships its exports as plain data. So a screen
 * can have facts that are derived from the rules, without the code that derived them.
 */
export function bake(conditions: string[]): Plugin {
  return {
    name: 'standoff:bake',
    load: {
      filter: { id: /\.baked\.ts$/ },
      async handler(id) {
        const { module, dependencies } = await runnerImport<object>(id, {
          environments: {
            inline: { resolve: { conditions, noExternal: [/^@standoff\//], external: ['zod'] } },
          },
        });
        for (const file of dependencies) this.addWatchFile(file);
        const lines = Object.entries(module).map(([name, value]) => {
          const declaration = name === 'default' ? 'default' : `const ${name} =`;
          return `export ${declaration} ${JSON.stringify(value)};`;
        });
        return lines.join('\n');
      },
    },
  };
}
