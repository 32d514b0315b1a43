import { LIMITS, type ImportResult } from '@drydock/contracts'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { api } from '../../lib/api.ts'
import { messageOf } from '../../lib/errors.ts'
import { t } from '../../lib/i18n.ts'

export interface ScanUpload {
  file: File
  /** The share of the file that has been sent. */
  sent: number
  result?: ImportResult
  error?: string
}

/** Imports files one after another, and keeps the progress and the outcome of each. */
export function useUploads(projectId: string) {
  const [uploads, setUploads] = useState<ScanUpload[]>([])
  const update = (file: File, change: Partial<ScanUpload>) =>
    setUploads((all) =>
      all.map((upload) => (upload.file === file ? { ...upload, ...change } : upload)),
    )

  const { mutate } = useMutation({
    scope: { id: 'imports' },
    meta: { showsErrors: true },
    mutationFn: (file: File) =>
      api.importScan({
        params: { projectID: projectId },
        file,
        onProgress: (sent) => update(file, { sent }),
      }),
    onSuccess: (result, file) => update(file, { result }),
    onError: (error, file) => update(file, { error: messageOf(error) }),
  })

  function add(files: File[]) {
    setUploads((all) => [...all, ...files.map((file) => ({ file, sent: 0 }))])
    for (const file of files) {
      if (file.size <= LIMITS.importBytes) mutate(file)
      else
        update(file, {
          error: t('The file is larger than {megabytes} MB.', {
            megabytes: LIMITS.importBytes / 2 ** 20,
          }),
        })
    }
  }

  return {
    uploads,
    add,
    clear: () => setUploads([]),
    isBusy: uploads.some(({ result, error }) => !result && !error),
  }
}
