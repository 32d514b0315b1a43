import { SCORE_WORDS, type Score, type ScoreCounts } from '@drydock/contracts'
import { formatNumber } from '../lib/i18n/format.ts'
import { t } from '../lib/i18n/i18n.ts'
import classes from './Severity.module.css'

export type Severity = keyof ScoreCounts

export const SEVERITIES: Severity[] = ['critical', 'high', 'medium', 'low', 'info', 'unscored']

export const severityOf = (score: Score | null): Severity =>
  score === null ? 'unscored' : SCORE_WORDS[score]

/** For dots and charts. */
export const severityColor = (severity: Severity) => `var(--severity-${severity}-fill)`

const textColor = (severity: Severity) => `var(--severity-${severity})`

export const severityLabel = (severity: Severity) =>
  ({
    critical: t('Critical'),
    high: t('High'),
    medium: t('Medium'),
    low: t('Low'),
    info: t('Info'),
    unscored: t('Unscored'),
  })[severity]

export function SeverityBadge({ score }: { score: Score | null }) {
  const severity = severityOf(score)
  return (
    <span
      className={classes.badge}
      data-severity={severity}
      style={{ '--tone': textColor(severity) }}
    >
      {severityLabel(severity)}
    </span>
  )
}

/** A count with its severity's initial, such as "C 3". */
export function SeverityCount({ severity, count }: { severity: Severity; count: number }) {
  const label = severityLabel(severity)
  return (
    <span
      className={classes.count}
      data-figures
      title={`${label}: ${count}`}
      style={{ '--tone': textColor(severity) }}
    >
      <b>{label[0]}</b> {formatNumber(count)}
    </span>
  )
}
