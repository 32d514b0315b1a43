import type { AuditRecord } from '@drydock/contracts'
import { Table, Text } from '@mantine/core'
import { locale, t } from '../../../lib/i18n/i18n.ts'
import { FramedTable } from '../../../ui/FramedTable.tsx'
import { actorOf, detailsOf, inWords } from './describe.ts'

const WRAPPING = { overflowWrap: 'anywhere' } as const

function AuditRow({ record }: { record: AuditRecord }) {
  const { at, type, address, projectID, names } = record
  const details = detailsOf(record)
  if (projectID) details.unshift([t('Project'), names[projectID] ?? projectID])
  const time = (
    <time dateTime={at}>
      {new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'medium' })}
    </time>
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
        <Text size="xs" c="dimmed">
          {details.map(([label, text]) => `${label}: ${text}`).join(' · ')}
        </Text>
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
