import type { User } from '../../../generated/client.ts'
import { ago, MINUTE } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { invalid } from '../../../platform/errors.ts'
import { hashToken, randomToken } from '../../../platform/secrets.ts'
import type { WriteMail } from '../../notifications/mail/index.ts'

const LIFETIME = 30 * MINUTE

export const canReset = (user: User) =>
  user.state === 'ACTIVE' &&
  !user.deleted &&
  !user.isBot &&
  !user.directoryId &&
  user.email !== null

const fingerprintOf = ({ passwordHash, email }: User) => hashToken(`${passwordHash} ${email}`)

/** The token is made as the mail leaves, so it is never stored. It replaces any earlier one. */
export const writeResetMail: WriteMail = async ({ db, clock }, { mail, recipient, t }) => {
  if (!canReset(recipient) || mail.created < ago(clock, LIFETIME)) return undefined
  const token = randomToken()
  const link = {
    tokenHash: hashToken(token),
    account: fingerprintOf(recipient),
    created: clock.now(),
  }
  const userId = recipient.id
  await db.passwordReset.upsert({ where: { userId }, create: { userId, ...link }, update: link })
  return {
    subject: t('Reset your Drydock password'),
    paragraphs: [
      t(
        'Someone asked to reset the password of {login}. The link works once, for {minutes} minutes.',
        {
          login: recipient.login,
          minutes: LIFETIME / MINUTE,
        },
      ),
      t('If that was not you, ignore this mail. Your password stays as it is.'),
    ],
    // After the #, so that it reaches no proxy's log.
    action: { label: t('Choose a new password'), path: `/reset-password#${token}` },
  }
}

export async function userOfToken({ db, clock }: Context, token: string): Promise<User> {
  const link = await db.passwordReset.findUnique({
    where: { tokenHash: hashToken(token), created: { gt: ago(clock, LIFETIME) } },
  })
  const user = link && (await db.user.findUnique({ where: { id: link.userId } }))
  if (!user || !canReset(user) || fingerprintOf(user) !== link.account)
    throw invalid('This link has expired or has been used. Ask for a new one.')
  return user
}
