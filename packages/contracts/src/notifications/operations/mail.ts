import { z } from 'zod'
import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ChosenFailures, FailureCount } from '../../system/schemas/jobs.ts'
import {
  MailQueue,
  SmtpConfig,
  SmtpConfigCreate,
  SmtpConfigPatch,
  TestMail,
} from '../schemas/mail.ts'

export const smtpOperations = {
  getSmtpConfig: operation({
    method: 'GET',
    path: '/service/smtp_config/',
    summary: 'Get the SMTP settings; 400 if there are none',
    access: 'permission:ALL',
    response: SmtpConfig,
  }),
  createSmtpConfig: operation({
    method: 'POST',
    path: '/service/smtp_config/',
    summary: 'Set up mail, replacing any settings',
    access: 'permission:ALL',
    body: SmtpConfigCreate,
    response: SmtpConfig,
    status: 201,
  }),
  updateSmtpConfig: operation({
    method: 'PATCH',
    path: '/service/smtp_config/',
    summary: 'Change the SMTP settings',
    access: 'permission:ALL',
    body: SmtpConfigPatch,
    response: SmtpConfig,
  }),
  deleteSmtpConfig: operation({
    method: 'DELETE',
    path: '/service/smtp_config/',
    summary: 'Turn off mail, and drop what is waiting',
    access: 'permission:ALL',
    response: NoContent,
  }),
  sendTestMail: operation({
    method: 'POST',
    path: '/service/smtp_config/test_email/',
    summary: 'Send a mail now; a failure is a 400 that names its cause',
    access: 'permission:ALL',
    body: z.strictObject({ mail: TestMail }),
    response: NoContent,
  }),
  getMailQueue: operation({
    method: 'GET',
    path: '/service/smtp_config/queue/',
    summary: 'Get the mail that is waiting or has failed',
    access: 'permission:ALL',
    response: MailQueue,
  }),
  retryFailedMail: operation({
    method: 'POST',
    path: '/service/smtp_config/queue/retry/',
    summary: 'Send mail whose last attempt failed again now',
    access: 'permission:ALL',
    body: ChosenFailures,
    response: FailureCount,
  }),
}
