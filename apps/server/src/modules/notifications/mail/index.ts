export { discardSmtpPassword, hasSmtp, requireConfig as requireSmtp } from './config.ts'
export { smtpHandlers } from './handlers.ts'
export { countMail, pruneFailedMail, queueMail } from './queue.ts'
export { mailSender, type WriteMail } from './sender.ts'
