import { reportLanguageOf } from '@drydock/contracts'
import { en, type Labels } from './en.ts'
import { es } from './es.ts'
import { fr } from './fr.ts'
import { pt } from './pt.ts'

export type { Labels }

export const labelsIn = (locale: string): Labels =>
  ({ en, fr, es, pt })[reportLanguageOf(locale) ?? 'en']
