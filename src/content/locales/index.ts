// Each area's file has its English and its Chinese side by side. The types keep the two complete.
import * as agent from './agent';
import * as connection from './connection';
import * as doctor from './doctor';
import * as failures from './failures';
import * as notes from './notes';
import * as shell from './shell';
import * as tools from './tools';
import * as trace from './trace';

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

const stringsIn = (language: Language) => ({
  ...shell[language],
  ...tools[language],
  ...agent[language],
  ...trace[language],
  ...connection[language],
  ...failures[language],
  notes: notes[language],
  doctor: doctor[language],
});

export type Strings = ReturnType<typeof stringsIn>;
export const STRINGS: Record<Language, Strings> = { en: stringsIn('en'), zh: stringsIn('zh') };
