import '@fontsource-variable/archivo/wdth.css';
import '@fontsource/alfa-slab-one/index.css';
import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import { Workbench } from './Workbench.tsx';

const root = document.getElementById('root');
// No StrictMode: it would draw every phone twice at each step.
if (root) createRoot(root).render(<Workbench />);
