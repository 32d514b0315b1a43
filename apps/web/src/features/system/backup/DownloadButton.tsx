import { Button } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { Download } from 'lucide-react'
import { useState } from 'react'
import { api } from '../../../lib/api/api.ts'
import { saveFile } from '../../../lib/api/use-download.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { PasswordPrompt } from '../../../ui/forms/PasswordPrompt.tsx'

const download = async (body: { currentPassword?: string }) =>
  saveFile(await api.downloadBackup({ body }))

export function DownloadButton() {
  const hasPassword = useCurrentUser().authenticationSource !== 'OIDC'
  const [isAsking, setAsking] = useState(false)
  const withoutPassword = useMutation({ mutationFn: () => download({}) })
  return (
    <>
      <Button
        variant="default"
        leftSection={<Download size={16} />}
        loading={withoutPassword.isPending}
        onClick={() => (hasPassword ? setAsking(true) : withoutPassword.mutate())}
      >
        {t('Download a backup')}
      </Button>
      {isAsking && (
        <PasswordPrompt
          title={t('Download a backup')}
          text={t(
            'The file holds every finding with its evidence unmasked, and the hashes of all passwords. The audit log records who took it.',
          )}
          submitLabel={t('Download')}
          submit={download}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
