import type { CardType } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'

export const cardTypeLabel = (type: CardType) =>
  ({
    counter: t('Counter'),
    ab: t('A of B'),
    pie_chart: t('Pie'),
    table: t('Table'),
    checklist_status: t('Checklist'),
  })[type]
