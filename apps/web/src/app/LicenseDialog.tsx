import { Button, Group, Text } from '@mantine/core'
import { licenseRefusal } from '../lib/errors.ts'
import { t } from '../lib/i18n.ts'
import { Dialog } from '../ui/Dialog.tsx'

const close = () => licenseRefusal.set(undefined)

export function LicenseDialog() {
  const message = licenseRefusal.useValue()
  if (!message) return null
  return (
    <Dialog title={t('Your plan does not cover this')} size={434} zIndex={250} onClose={close}>
      <Text size="sm">{message}</Text>
      <Group justify="end" mt="lg">
        <Button variant="default" onClick={close}>
          {t('Not now')}
        </Button>
      </Group>
    </Dialog>
  )
}
