import { ApiError, phrase, type ErrorReply } from '@drydock/contracts'
import { notifications } from '@mantine/notifications'
import { t, translatePhrase } from '../i18n/i18n.ts'
import { createStore } from '../store.ts'
import { failureTitleOf } from './failure-titles.ts'
import { ConnectionError } from './transport.ts'

export const LICENSE_REFUSAL = 461

export const hasStatus = (error: unknown, status: number): error is ApiError =>
  error instanceof ApiError && error.status === status

/** For a `catch`, where this status only says that there is no such thing. */
export const nullOn = (status: number) => (error: unknown) => {
  if (hasStatus(error, status)) return null
  throw error
}

const detailOf = ({ detail, detailPhrase }: ErrorReply) =>
  translatePhrase(detailPhrase ?? phrase(detail))

/** What the server found wrong, by dotted field path, in the reader's language. */
export function fieldProblemsOf(error: unknown): Record<string, string> {
  const problems = Object.entries((error instanceof ApiError && error.reply?.fieldPhrases) || {})
  return Object.fromEntries(problems.map(([path, problem]) => [path, translatePhrase(problem)]))
}

export function messageOf(error: unknown): string {
  if (error instanceof ConnectionError) return t('Connection error')
  if (hasStatus(error, 500) && error.reply)
    return `${detailOf(error.reply)} ${error.reply.requestId}`
  if (error instanceof ApiError && error.reply) return detailOf(error.reply)
  return t('Something has gone wrong :(')
}

/** What the licence dialog says, while it is open. */
export const licenseRefusal = createStore<string | undefined>(undefined)

/** For a form: what failed, if the call has a heading for that, and why. */
export function explanationOf(error: unknown): string {
  const title = failureTitleOf(error)
  return title
    ? t('{failure}: {reason}', { failure: title, reason: messageOf(error) })
    : messageOf(error)
}

export const showFailure = (message: string, title?: string) =>
  void notifications.show({ id: message, title, message, color: 'red', autoClose: 14_000 })

export const showError = (error: unknown) => showFailure(messageOf(error), failureTitleOf(error))

export const showSuccess = (message: string) => void notifications.show({ message, color: 'green' })
