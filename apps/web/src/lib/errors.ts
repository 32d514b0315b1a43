import { ApiError } from '@drydock/contracts'
import { notifications } from '@mantine/notifications'
import { t } from './i18n.ts'
import { createStore } from './store.ts'
import { ConnectionError } from './transport.ts'

export const LICENSE_REFUSAL = 461

export const hasStatus = (error: unknown, status: number): error is ApiError =>
  error instanceof ApiError && error.status === status

export function messageOf(error: unknown): string {
  if (error instanceof ConnectionError) return t('Connection error')
  if (error instanceof ApiError && error.reply) return t(error.reply.detail)
  return t('Something has gone wrong :(')
}

/** What the licence dialog says, while it is open. */
export const licenseRefusal = createStore<string | undefined>(undefined)

export function showError(error: unknown) {
  const message = messageOf(error)
  notifications.show({ id: message, message, color: 'red', autoClose: 14_000 })
}

export const showSuccess = (message: string) => void notifications.show({ message, color: 'green' })
