import {
  CONNECTION_TYPE,
  type ConnectionHealth,
  type ConnectionType,
  type Delivery,
} from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'

export const sideLabel = (type: ConnectionType | null) =>
  type === CONNECTION_TYPE.customer ? t('Customer (PRIMARY)') : t('Testers (SECONDARY)')

function silenceLabel(seconds: number) {
  const minutes = Math.floor(seconds / 60)
  const hours = Math.floor(minutes / 60)
  if (minutes < 120)
    return t('Silent for {minutes, plural, one {# minute} other {# minutes}}', { minutes })
  if (hours < 48) return t('Silent for {hours, plural, one {# hour} other {# hours}}', { hours })
  return t('Silent for {days, plural, one {# day} other {# days}}', {
    days: Math.floor(hours / 24),
  })
}

export function HealthLabel({ health }: { health: ConnectionHealth }) {
  switch (health.status) {
    case 'NOT_CONNECTED':
      return <ToneLabel tone="neutral">{t('Not connected')}</ToneLabel>
    case 'PENDING':
      return <ToneLabel tone="warning">{t('Pending')}</ToneLabel>
    case 'CONNECTED':
      return <ToneLabel tone="good">{t('Connected')}</ToneLabel>
    case 'SILENT':
      return <ToneLabel tone="warning">{silenceLabel(health.silentForSeconds ?? 0)}</ToneLabel>
    case 'ERROR':
      return <ToneLabel tone="bad">{t('Error')}</ToneLabel>
  }
}

export function DeliveryLabel({ status }: Pick<Delivery, 'status'>) {
  if (status === 'failed') return <ToneLabel tone="bad">{t('Failed')}</ToneLabel>
  if (status === 'queued') return <ToneLabel tone="warning">{t('Queued')}</ToneLabel>
  return <ToneLabel tone="neutral">{t('Delivered')}</ToneLabel>
}
