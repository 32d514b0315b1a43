import type { AuditRecord } from '@drydock/contracts'
import { Table, Text } from '@mantine/core'
import { ArrowRight } from 'lucide-react'
import { t } from '../../../lib/i18n/i18n.ts'
import { FramedTable } from '../../../ui/FramedTable.tsx'
import { actorOf, changeOf, detailsOf, inWords, nameOf } from './describe.ts'
import { formatDate, formatNumber } from '../../../lib/i18n/format.ts'

const WRAPPING = { overflowWrap: 'anywhere' } as const

function Changes({ record }: { record: AuditRecord }) {
  return record.changes.map((change, index) => {
    const { label, values, count } = changeOf(change, record)
    return (
      <Text key={index} size="xs">
        <bdi>{label}</bdi>:{' '}
        {values ? (
          <>
            <Text component="del" inherit c="dimmed">
              <bdi>{values.from}</bdi>
            </Text>{' '}
            <ArrowRight size={11} data-mirror role="img" aria-label={t('became')} />{' '}
            <bdi>{values.to}</bdi>
          </>
        ) : (
          t('other values')
        )}
        {count && ` (${formatNumber(count)})`}
      </Text>
    )
  })
}

function AuditRow({ record }: { record: AuditRecord }) {
  const { at, type, address, projectID } = record
  const details = detailsOf(record)
  if (projectID) details.unshift([t('Project'), nameOf(projectID, record) || projectID])
  const time = (
    <time dateTime={at}>{formatDate(at, { dateStyle: 'medium', timeStyle: 'medium' })}</time>
  )
  return (
    <Table.Tr style={{ verticalAlign: 'top' }}>
      <Table.Td visibleFrom="sm" c="dimmed">
        {time}
      </Table.Td>
      <Table.Td visibleFrom="sm" style={WRAPPING}>
        {actorOf(record)}
      </Table.Td>
      <Table.Td style={WRAPPING}>
        <Text size="sm" fw={560}>
          {inWords(type)}
        </Text>
        <Text size="xs" c="dimmed" lineClamp={6}>
          {details.map(([label, text]) => `${label}: ${text}`).join(' · ')}
        </Text>
        <Changes record={record} />
        <Text size="xs" hiddenFrom="sm">
          {time} · {actorOf(record)} {address && `· ${address}`}
        </Text>
      </Table.Td>
      <Table.Td visibleFrom="sm" c="dimmed">
        {address}
      </Table.Td>
    </Table.Tr>
  )
}

export function AuditTable({ records }: { records: AuditRecord[] }) {
  const head = (
    <>
      <Table.Th visibleFrom="sm" w={180}>
        {t('When')}
      </Table.Th>
      <Table.Th visibleFrom="sm" w={150}>
        {t('Who')}
      </Table.Th>
      <Table.Th>{t('What')}</Table.Th>
      <Table.Th visibleFrom="sm" w={130}>
        {t('From where')}
      </Table.Th>
    </>
  )
  return (
    <FramedTable label={t('Audit log')} head={head}>
      {records.map((record) => (
        <AuditRow key={record.id} record={record} />
      ))}
    </FramedTable>
  )
}
