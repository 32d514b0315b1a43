import { liveHandlers } from '../modules/live/index.ts'
import {
  discardSmtpPassword,
  mailSender,
  pruneFailedMail,
  smtpHandlers,
} from '../modules/mail/index.ts'
import {
  notificationHandlers,
  notify,
  pruneNotifications,
  sendSlaDigest,
  writeNotificationMail,
} from '../modules/notifications/index.ts'
import { passwordResetHandlers, writeResetMail } from '../modules/password-reset/index.ts'
import type { Area } from './area.ts'

const sendMail = mailSender({ notification: writeNotificationMail, passwordReset: writeResetMail })

export const notifications = {
  handlers: { ...notificationHandlers, ...smtpHandlers, ...passwordResetHandlers, ...liveHandlers },
  jobs: [notify, sendSlaDigest, pruneNotifications, sendMail, pruneFailedMail],
  credentialDiscarders: [discardSmtpPassword],
} satisfies Area
