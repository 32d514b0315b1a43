import type { Section } from '@drydock/contracts'
import { t } from '../lib/i18n/i18n.ts'

export const sectionLabel = (section: Section) =>
  ({
    description: t('Description'),
    impact: t('Impact'),
    technicalDetails: t('Technical details'),
    stepsToReproduce: t('Steps to reproduce'),
    recommendation: t('Recommendation'),
  })[section]
