import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { bake } from './build/bake.ts';
import { budgets } from './build/budgets.ts';

const conditions = ['standoff-source', ...defaultClientConditions];

const screens = [
  { screen: 'The join form', waitsFor: [], kB: 100 },
  { screen: 'A phone’s lobby', waitsFor: ['/player/PlayerTable.tsx'], kB: 190 },
];
/** A game's rules and screens, and every translation. */
const later = /\/games\/\w+\/(reducer|index)\.ts$|\/locales\/(?!en\/)\w+\//;

/** Each takes what it imports, unless an earlier one has. Left alone, a lobby is sixty requests. */
const groups = [
  { name: 'page', tags: ['$initial' as const] },
  { name: 'home', test: /\/HomePage\.tsx$/ },
  { name: 'lobby', test: /\/PlayerTable\.tsx$/ },
  { name: 'match', test: /\/(PhoneMatch|MatchSound)\.tsx$/ },
];

export default defineConfig({
  // Relative, so that the server can mount the client under any sub-path with <base>.
  base: './',
  plugins: [react(), bake(conditions), budgets(screens, later)],
  resolve: { conditions },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // On a busy machine this warns of nothing that can be mended.
      checks: { bundlerTimings: false },
      output: { codeSplitting: { groups } },
    },
  },
});
