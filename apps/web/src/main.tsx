import '@fontsource-variable/archivo/wdth.css';
import '@fontsource/alfa-slab-one/index.css';
import './ui/base.css';
import './no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { recall } from './connection/storage.ts';
import { speak } from './locales/catalogue.ts';
import { firstKnown, languages } from './locales/languages.ts';
import { currentRoute } from './routes.ts';

const language = firstKnown([recall('language'), ...navigator.languages]);
document.documentElement.lang = languages[language].tag;

void speak(language).then(() => {
  const root = document.getElementById('root');
  if (!root) return;
  createRoot(root).render(
    <StrictMode>
      <App route={currentRoute()} />
    </StrictMode>,
  );
});
