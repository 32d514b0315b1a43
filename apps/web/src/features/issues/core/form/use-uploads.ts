import type { Attachment } from '@drydock/contracts'
import type { UseFormReturnType } from '@mantine/form'
import { notifications } from '@mantine/notifications'
import { useState } from 'react'
import { api } from '../../../../lib/api/api.ts'
import { messageOf } from '../../../../lib/api/errors.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { fileProblem } from '../../../../lib/stored-files.ts'
import type { IssueValues } from './issue-values.ts'

export type IssueForm = UseFormReturnType<IssueValues>

/** Sends files ahead of the issue's save, and adds them to the form's attachments. */
export function useUploads(projectID: string, form: IssueForm) {
  const [running, setRunning] = useState<{ file: File; share: number }[]>([])

  async function upload(file: File, isInText = false): Promise<Attachment | undefined> {
    const refuse = (message: string) =>
      void notifications.show({ message, color: 'red', autoClose: false })
    const problem = fileProblem(file)
    if (problem) return refuse(problem)

    setRunning((others) => [...others, { file, share: 0 }])
    const onProgress = (share: number) =>
      setRunning((all) => all.map((entry) => (entry.file === file ? { file, share } : entry)))
    try {
      const stored = await api.uploadFile({ params: { projectID }, file, onProgress })
      form.insertListItem('attachments', { ...stored, isInText })
      return stored
    } catch (error) {
      return refuse(
        t('{name} was not uploaded: {reason}', { name: file.name, reason: messageOf(error) }),
      )
    } finally {
      setRunning((all) => all.filter((entry) => entry.file !== file))
    }
  }

  return {
    upload,
    uploadForText: (file: File) => upload(file, true),
    running,
    isBusy: running.length > 0,
  }
}

export type Uploads = ReturnType<typeof useUploads>
