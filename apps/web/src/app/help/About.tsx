import { Group, Stack, Text } from '@mantine/core'
import { useServerInfo } from '../../lib/api/server-info.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Loaded, SkeletonRows } from '../../ui/Loaded.tsx'
import { Logo } from '../../ui/Logo.tsx'
import { TermList } from '../../ui/TermList.tsx'

export function AboutDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t('About')} onClose={onClose}>
      <Stack>
        <Group gap="sm" wrap="nowrap">
          <Logo size={40} />
          <div>
            <Text fw={620}>Drydock</Text>
            <Text size="sm" c="dimmed">
              {t('Track security findings from discovery to confirmed fix.')}
            </Text>
          </div>
        </Group>
        <Loaded
          query={useServerInfo()}
          failure={t('Error occured. Try again')}
          skeleton={<SkeletonRows rows={3} />}
        >
          {({ productVersion, build }) => (
            <TermList
              terms={[
                [t('Version'), productVersion],
                [t('Build'), build],
                [t('Source code license'), 'Apache-2.0'],
              ]}
            />
          )}
        </Loaded>
        <Text size="xs" c="dimmed">
          {t('The French, Spanish and Portuguese texts are machine-translated.')}
        </Text>
      </Stack>
    </Dialog>
  )
}
