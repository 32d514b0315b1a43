import { TestMail } from '@drydock/contracts'
import { Textarea, TextInput } from '@mantine/core'
import { api } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'

export function TestMailDialog({ from, onClose }: { from: string; onClose: () => void }) {
  const { userEmail } = useCurrentUser()
  const state = useApiForm({
    initialValues: {
      from,
      to: userEmail ?? '',
      subject: t('Test mail from Drydock'),
      message: t('If you can read this, mail works.'),
    },
    schema: TestMail,
    submit: (mail) => api.sendTestMail({ body: { mail } }),
    onSuccess() {
      showSuccess(t('The mail server has accepted the mail.'))
      onClose()
    },
  })
  const { form } = state
  return (
    <FormDialog
      title={t('Send a test mail')}
      submitLabel={t('Send')}
      state={state}
      onClose={onClose}
    >
      <TextInput label={t('From')} type="email" required {...form.getInputProps('from')} />
      <TextInput
        label={t('To')}
        type="email"
        required
        data-autofocus
        {...form.getInputProps('to')}
      />
      <TextInput label={t('Subject')} required {...form.getInputProps('subject')} />
      <Textarea label={t('Message')} required rows={3} {...form.getInputProps('message')} />
    </FormDialog>
  )
}
