import '@fontsource-variable/archivo/wdth.css';
import '@fontsource/alfa-slab-one/index.css';
import './ui/base.css';
import './cannot-start.css';
import './no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { reloadAfterFailedDownloads } from './failed-downloads.ts';
import { currentLanguage, speak } from './locales/catalogue.ts';
import { firstKnown, type Language } from './locales/languages.ts';
import { currentRoute } from './routes.ts';
import { onRemember, recall } from './storage/storage.ts';
import { carryUnsavedAcrossLinks } from './storage/tab-storage.ts';
import { dropStrayTaps } from './ui/taps/stray-taps.ts';

const wanted = (): Language => firstKnown([recall('language'), ...navigator.languages]);

dropStrayTaps();
carryUnsavedAcrossLinks();
reloadAfterFailedDownloads();
onRemember(() => {
  if (wanted() !== currentLanguage()) void speak(wanted());
});

void speak(wanted()).then(() => {
  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App route={currentRoute()} />
    </StrictMode>,
  );
});
