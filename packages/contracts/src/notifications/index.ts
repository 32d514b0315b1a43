import { notificationOperations } from './operations/notifications.ts'
import { passwordResetOperations } from './operations/password-reset.ts'
import { smtpOperations } from './operations/smtp.ts'

export * from './schemas/notifications.ts'
export * from './schemas/password-reset.ts'
export * from './schemas/smtp.ts'
export * from './schemas/switches.ts'

export const notificationsArea = {
  ...notificationOperations,
  ...smtpOperations,
  ...passwordResetOperations,
}
