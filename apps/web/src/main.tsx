import '@fontsource-variable/archivo/wdth.css';
import '@fontsource/alfa-slab-one/index.css';
import './ui/base.css';
import './no-eval.ts';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { currentRoute } from './routes.ts';

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App route={currentRoute()} />
    </StrictMode>,
  );
}
