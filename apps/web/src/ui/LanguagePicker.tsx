import type { ReactNode } from 'react';
import { currentLanguage } from '../locales/catalogue.ts';
import { t } from '../locales/entry.ts';
import { languages } from '../locales/languages.ts';
import { remember } from '../storage/storage.ts';
import './language-picker.css';

export function LanguagePicker(): ReactNode {
  return (
    <fieldset className="language-picker" aria-label={t('language')}>
      {Object.entries(languages).map(([language, { name, tag }]) => (
        <button
          key={language}
          type="button"
          lang={tag}
          aria-pressed={language === currentLanguage()}
          onClick={() => remember('language', language)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
