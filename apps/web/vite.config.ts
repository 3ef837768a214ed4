import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';
import { budgets } from './build/budgets.ts';
import { oldBrowsers } from './build/old-browsers/plugin.ts';

const conditions = ['standoff-source', ...defaultClientConditions];

const screens = [
  { screen: 'The join form', waitsFor: [], kB: 100 },
  { screen: 'A phone’s lobby', waitsFor: ['/player/PlayerTable.tsx'], kB: 230 },
];
/** A game's rules and screens, and every translation. */
const later = /\/(games\/\w+|tiebreak)\/(reducer|index)\.ts$|\/locales\/(?!en\/)[\w-]+\//;

/** One file for each language, with what the lobby says of all the games. */
function lobbyWords(id: string): string | null {
  const language = /\/locales\/(?!en\/)([\w-]+)\/lobby\.ts$/.exec(id)?.[1];
  return language ? `lobby-${language}` : null;
}

/** Each takes what it imports, unless an earlier one has. Left alone, a lobby is sixty requests. */
const groups = [
  { name: 'page', tags: ['$initial' as const] },
  { name: 'home', test: /\/HomePage\.tsx$/ },
  { name: 'lobby', test: /\/PlayerTable\.tsx$/ },
  { name: lobbyWords },
  { name: 'match', test: /\/(PhoneMatch|MatchSound)\.tsx$/ },
];

export default defineConfig({
  // Relative, so that the server can mount the client under any sub-path with <base>.
  base: './',
  plugins: [react(), oldBrowsers(), budgets(screens, later)],
  resolve: { conditions },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // On a busy machine this warns of nothing that can be mended.
      checks: { bundlerTimings: false },
      // Lowered for old browsers, Colyseus's unused prediction classes would seem to have effects.
      treeshake: {
        moduleSideEffects: [{ test: /@colyseus\/sdk\/build\/predict\//, sideEffects: false }],
      },
      output: { codeSplitting: { groups } },
    },
  },
});
