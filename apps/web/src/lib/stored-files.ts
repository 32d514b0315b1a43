import { API_BASE, LIMITS, type Attachment } from '@drydock/contracts'
import { isolated, locale, t } from './i18n/i18n.ts'

export const fileUrl = (id: string) => `${API_BASE}/files/${id}/`

const FILE_URL = new RegExp(`^${API_BASE}/files/[0-9a-f-]{36}/?$`)

export const isFileUrl = (url: string) => FILE_URL.test(url)

export const fileAt = (url: string, files: Attachment[] = []) =>
  files.find(({ id }) => url.includes(id))

/** A picture keeps its address when it is edited, and a page would go on showing the old one. */
export function currentUrl(url: string, files: Attachment[] | undefined) {
  const file = fileAt(url, files)
  return file ? `${url}?v=${file.sha256.slice(0, 8)}` : url
}

export function formatFileSize(bytes: number): string {
  const [unit, size] =
    bytes < 2 ** 20 ? ['kilobyte', Math.ceil(bytes / 2 ** 10)] : ['megabyte', bytes / 2 ** 20]
  return isolated(size.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 }))
}

/** Why the server would refuse this file, told before it is sent. */
export const fileProblem = ({ name, size }: File) =>
  size > LIMITS.attachmentBytes
    ? t('{name} is larger than {limit}.', { name, limit: formatFileSize(LIMITS.attachmentBytes) })
    : undefined
