// The two ways to start a connection, for a project and for a whole instance alike.
import { CONFIG_UPLOAD, configFileName, ConnectionConfig, Name } from '@drydock/contracts'
import { Alert, FileInput, Text, TextInput } from '@mantine/core'
import { useState } from 'react'
import { z } from 'zod'
import { saveFile } from '../../../lib/api/use-download.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'
import { NameDialog } from '../../../ui/forms/NameDialog.tsx'

const saveConfig = (config: ConnectionConfig) =>
  saveFile(
    new File([JSON.stringify(config, null, 2)], configFileName(config), {
      type: 'application/json',
    }),
  )

interface CreateProps {
  initialName: string
  create: (name: string) => Promise<object>
  onClose: () => void
}

export function CreateConfigDialog({ initialName, create, onClose }: CreateProps) {
  return (
    <NameDialog
      title={t('Create a config file')}
      label={t('Connection name')}
      submitLabel={t('Create and download')}
      name={initialName}
      submit={async (name) => saveConfig(ConnectionConfig.parse(await create(name)))}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t(
          'The file holds a key, and can be downloaded only now. Hand it to the testers as you would a password. Their instance must be able to reach this one.',
        )}
      </Text>
    </NameDialog>
  )
}

/** Read only to show the user what they are about to trust. The server validates the file. */
async function peek(file: File | null) {
  if (!file || file.size > CONFIG_UPLOAD.maxBytes) return undefined
  try {
    // Loaded only now, since the detector of encodings is large.
    const { decodeText } = await import('@drydock/contracts/text')
    return ConnectionConfig.parse(JSON.parse(decodeText(new Uint8Array(await file.arrayBuffer()))))
  } catch {
    return undefined
  }
}

interface UploadProps {
  /** Explains what the upload will do, given the address in the file. */
  warning: (url: string) => string
  upload: (file: File, name: string | undefined) => Promise<unknown>
  onClose: () => void
}

export function UploadConfigDialog({ warning, upload, onClose }: UploadProps) {
  const [peeked, setPeeked] = useState<ConnectionConfig>()
  const Values = z.object({
    name: Name.or(z.literal('')),
    config: z.instanceof(File, { error: t('Choose a file') }),
  })
  const state = useApiForm({
    initialValues: { config: null as File | null, name: '' },
    schema: Values,
    submit(values) {
      const { config, name } = Values.parse(values)
      return upload(config, name || undefined)
    },
    onSuccess: onClose,
  })
  const { form } = state

  return (
    <FormDialog
      title={t('Upload a config file')}
      submitLabel={t('Connect')}
      state={state}
      onClose={onClose}
    >
      <FileInput
        label={t('Config file')}
        placeholder={t('Choose a file')}
        required
        {...form.getInputProps('config')}
        onChange={(file) => {
          form.setFieldValue('config', file)
          void peek(file).then(setPeeked)
        }}
      />
      <TextInput
        label={t('Connection name')}
        placeholder={peeked?.name}
        {...form.getInputProps('name')}
      />
      {peeked && (
        <Alert color="yellow" p="sm" style={{ overflowWrap: 'anywhere' }}>
          {warning(peeked.url)}
        </Alert>
      )}
    </FormDialog>
  )
}
