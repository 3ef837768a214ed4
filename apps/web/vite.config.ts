import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { bake } from './build/bake.ts';

const conditions = ['standoff-source', ...defaultClientConditions];

export default defineConfig({
  // Relative, so that the server can mount the client under any sub-path with <base>.
  base: './',
  plugins: [react(), bake(conditions)],
  resolve: { conditions },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
  },
});
