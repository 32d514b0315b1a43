import { maskCredentials } from '@drydock/contracts/masking'
import { actorOf } from '../../../access/sessions.ts'
import type { WriteMail } from '../mail/index.ts'
import { Facts } from './facts.ts'
import { presentNotification } from './present.ts'
import { findNotification } from './read.ts'
import { readSwitches, wantsAny } from './switches.ts'

/** Mail may have waited for days, so access and switches are checked again. */
export const writeNotificationMail: WriteMail = async (ctx, { mail, recipient, t }) => {
  const asRecipient = { ...ctx, actor: actorOf(recipient) }
  const row = mail.aboutId && (await findNotification(asRecipient, mail.aboutId))
  if (!row) return undefined
  const switches = await readSwitches(ctx, recipient.id)
  if (!wantsAny(switches, 'email', Facts.parse(row.facts).topics)) return undefined

  const { message: whole, projectName, path, metaData } = presentNotification(row, t)
  // It quotes an issue's name, which a scanner may have made of an address.
  const message = maskCredentials(whole)
  return {
    subject: projectName ? `[${projectName}] ${message}` : message,
    paragraphs: projectName ? [message, t('Project: {name}', { name: projectName })] : [message],
    action: { label: metaData.issue_id ? t('Open the issue') : t('Open in Drydock'), path },
    footer: { label: t('Notification settings'), path: '/projects?notifications=settings' },
  }
}
