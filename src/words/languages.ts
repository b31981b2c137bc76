/** The game's languages. Each is one file, and a part of the script that loads only when it is used. */

import type english from './en.json';

/** English is the source, so the type checker names any key that another language lacks. */
export type Messages = typeof english;

interface Language {
  /** In the language itself. */
  readonly name: string;
  /** For plurals, numbers and dates. */
  readonly locale: string;
  load(): Promise<{ default: Messages }>;
}

// biome-ignore format: a table
export const LANGUAGES = {
  en: { name: 'English',   locale: 'en-GB', load: () => import('./en.json', { with: { type: 'json' } }) },
  es: { name: 'Español',   locale: 'es',    load: () => import('./es.json', { with: { type: 'json' } }) },
  pt: { name: 'Português', locale: 'pt-BR', load: () => import('./pt.json', { with: { type: 'json' } }) },
  de: { name: 'Deutsch',   locale: 'de',    load: () => import('./de.json', { with: { type: 'json' } }) },
  fr: { name: 'Français',  locale: 'fr',    load: () => import('./fr.json', { with: { type: 'json' } }) },
} as const satisfies Record<string, Language>;

export type LanguageCode = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as LanguageCode[];

/** The first of the `wanted` tags, such as "pt-PT", that the game speaks; or else English. */
export function languageAmong(wanted: readonly string[]): LanguageCode {
  const spoken = wanted.map((tag) =>
    LANGUAGE_CODES.find((code) => code === tag.split('-')[0]?.toLowerCase()),
  );
  return spoken.find(Boolean) ?? 'en';
}
