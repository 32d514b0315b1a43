import { exportHandlers } from '../modules/exports/index.ts'
import { reportTemplateHandlers } from '../modules/report-templates/index.ts'
import { reportHandlers } from '../modules/reports/index.ts'
import type { Area } from './area.ts'

export const reports = {
  handlers: { ...exportHandlers, ...reportHandlers, ...reportTemplateHandlers },
  jobs: [],
} satisfies Area
