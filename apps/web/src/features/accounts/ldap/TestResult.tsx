import { displayName, ROLE_NAMES, type LdapStep, type LdapTestResult } from '@drydock/contracts'
import { Stack, Table, Text } from '@mantine/core'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { FramedTable } from '../../../ui/FramedTable.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'

const failureTitles = (): Record<LdapStep, string> => ({
  connect: t('Connecting failed.'),
  tls: t('Securing the connection failed.'),
  bind: t('Signing in as the administrator failed.'),
  search: t('Searching for users failed.'),
  groups: t('Reading the groups failed.'),
  signIn: t('Signing in as the user failed.'),
})

const refusalNames = () => ({
  blocked: t('Refused: blocked'),
  noGroup: t('Refused: in no group'),
  localAccount: t('Refused: a local account has this login'),
})

export function TestResult({
  result: { failedStep, detailPhrase, total, users },
}: {
  result: LdapTestResult
}) {
  const head = (
    <>
      <Table.Th>{t('Login')}</Table.Th>
      <Table.Th>{t('Name')}</Table.Th>
      <Table.Th visibleFrom="sm">{t('E-mail')}</Table.Th>
      <Table.Th>{t('Role')}</Table.Th>
    </>
  )
  return (
    <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm">
        <ToneLabel tone={failedStep ? 'bad' : 'good'}>
          {failedStep ? failureTitles()[failedStep] : t('It works.')}
        </ToneLabel>{' '}
        {detailPhrase
          ? translatePhrase(detailPhrase)
          : t('{total, plural, one {# user} other {# users}} found.', { total })}{' '}
        {users.length > 0 &&
          users.length < total &&
          t('These are the first {count}.', { count: users.length })}
      </Text>
      {users.length > 0 && (
        <FramedTable label={t('Users found')} head={head}>
          {users.map((user) => (
            <Table.Tr key={user.dn}>
              <Table.Td title={user.dn}>{user.userLogin}</Table.Td>
              <Table.Td>{displayName(user)}</Table.Td>
              <Table.Td visibleFrom="sm">{user.userEmail}</Table.Td>
              <Table.Td>
                {user.role && t(ROLE_NAMES[user.role])}
                {user.refusal && (
                  <ToneLabel tone="neutral">{refusalNames()[user.refusal]}</ToneLabel>
                )}
              </Table.Td>
            </Table.Tr>
          ))}
        </FramedTable>
      )}
    </Stack>
  )
}
