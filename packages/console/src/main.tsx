import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { queries } from './api.ts';
import { App } from './app.tsx';
import './styles/index.css';
import { guardKeys } from './ui/keys.ts';
import { applyTheme } from './ui/preferences.ts';

const root = document.getElementById('root');
if (root === null) throw new Error('index.html has no element for the console.');

applyTheme();
guardKeys();
createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queries}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
