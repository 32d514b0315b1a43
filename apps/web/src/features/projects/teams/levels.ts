import type { Level } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'

export const levelLabel = (level: Level) =>
  ({ OWNER: t('Owner'), EDITOR: t('Editor'), LIMITED: t('Assignee'), READONLY: t('Read-only') })[
    level
  ]

export const levelMeaning = (level: Level) =>
  ({
    OWNER: t('Also manages the project, its team and its settings.'),
    EDITOR: t('Writes, imports and assigns issues.'),
    LIMITED: t('Sees only the issues that are assigned to them.'),
    READONLY: t('Reads every published issue, and changes nothing.'),
  })[level]
