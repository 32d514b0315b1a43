import type { MfaEnrolment } from '@drydock/contracts'
import { Anchor, Box, Button, Group, Text } from '@mantine/core'
import { useState } from 'react'
import { t } from '../../../lib/i18n/i18n.ts'
import { CodeBlock } from '../../../ui/CodeBlock.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'
import { CodeForm } from './CodeForm.tsx'
import { QrCode } from './QrCode.tsx'
import { RecommendedApps } from './RecommendedApps.tsx'

interface MfaSetupDialogProps {
  enrolment: MfaEnrolment
  submitLabel: string
  confirm: (code: string) => Promise<unknown>
  onClose: () => void
}

export function MfaSetupDialog({ enrolment, submitLabel, confirm, onClose }: MfaSetupDialogProps) {
  const [showsApps, setShowsApps] = useState(false)
  return (
    <Dialog
      title={
        showsApps ? t('Recommended authenticator apps') : t('Set up multi-factor authentication')
      }
      size={588}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      {showsApps ? (
        <>
          <RecommendedApps />
          <Group justify="end" mt="md">
            <Button variant="default" autoFocus onClick={() => setShowsApps(false)}>
              {t('Back')}
            </Button>
          </Group>
        </>
      ) : (
        <>
          <Group justify="center" gap="lg" mb="md">
            <QrCode text={enrolment.otpauthUrl} />
            <Box flex="1 1 17rem" miw={0}>
              <Text size="sm">
                {t(
                  'Scan the QR code with an authenticator app, or give the app this secret. Then enter the code that it shows.',
                )}
              </Text>
              <CodeBlock code={enrolment.base32} />
              <Anchor component="button" size="sm" onClick={() => setShowsApps(true)}>
                {t('Recommended apps')}
              </Anchor>
            </Box>
          </Group>
          <CodeForm submitLabel={submitLabel} submit={confirm}>
            <Button variant="default" onClick={onClose}>
              {t('Cancel')}
            </Button>
          </CodeForm>
        </>
      )}
    </Dialog>
  )
}
