import type { Format } from '../format.ts'
import { nessus } from './nessus.ts'
import { sarif } from './sarif/index.ts'

export const FORMATS: Format[] = [sarif, nessus]
