import { displayName, type Issue } from '@drydock/contracts'
import type { ReactNode } from 'react'
import { formatDay } from '../../../lib/format.ts'
import { t } from '../../../lib/i18n.ts'
import { Time } from '../../../ui/Time.tsx'
import classes from './Facts.module.css'

function Fact({ label, children }: { label: string; children: ReactNode }) {
  if (!children) return null
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  )
}

export function Facts({ issue }: { issue: Issue }) {
  const { sla, cvssScore, cvssVector, source, author, lastSeen } = issue
  const cvss = (cvssScore !== null || cvssVector) && (
    <>
      {cvssScore?.toFixed(1)} {cvssVector && <code>{cvssVector}</code>}
    </>
  )
  return (
    <dl className={classes.facts}>
      <Fact label={issue.slaManualSet ? t('Deadline, set by hand') : t('Deadline')}>
        {sla && formatDay(sla)}
      </Fact>
      <Fact label={t('Found')}>
        {issue.discoveredAt ? formatDay(issue.discoveredAt) : <Time instant={issue.created} />}
      </Fact>
      <Fact label={t('Last seen')}>{lastSeen && <Time instant={lastSeen} />}</Fact>
      <Fact label={source ? t('Source') : t('Written by')}>
        {source ?? (author && displayName(author))}
      </Fact>
      <Fact label={t('Rule')}>{issue.ruleId}</Fact>
      <Fact label="CVSS">{cvss}</Fact>
    </dl>
  )
}
