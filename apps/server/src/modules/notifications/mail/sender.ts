import type { Mail, User } from '../../../generated/client.ts'
import { DAY, fromNow, HOUR, MINUTE } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { scheduled } from '../../../platform/jobs.ts'
import { isOutboundHeld, retryCutoff } from '../../../platform/outbound/index.ts'
import { translatorFor, type Translate } from '../../../platform/translate.ts'
import { readConfig, type MailServer } from './config.ts'
import { MailFailure } from './failure.ts'
import { renderLetter, type Letter } from './letter.ts'
import { SEND_MAIL, type MailKind } from './queue.ts'
import { transmit } from './transport.ts'

/** Writes a mail at the moment of sending. With no letter, the mail is dropped. */
export type WriteMail = (
  ctx: Context,
  order: { mail: Mail; recipient: User; t: Translate },
) => Promise<Letter | undefined>

type Writers = Record<MailKind, WriteMail>
type ClaimedMail = Mail & { kind: MailKind }

/** If a server dies while it sends a mail, another takes it over after this long. */
const CLAIM = 5 * MINUTE
const LONGEST_PAUSE = HOUR
const LONGEST_DEFERRAL = 3 * DAY

async function claimNext(ctx: Context): Promise<ClaimedMail | undefined> {
  const [mail] = await ctx.sql.query<ClaimedMail[]>`
    UPDATE mails SET attempts = attempts + 1, "nextAttempt" = ${fromNow(ctx.clock, CLAIM)}
    WHERE id = (
      SELECT id FROM mails WHERE "nextAttempt" <= ${ctx.clock.now()}
      ORDER BY "nextAttempt", id LIMIT 1 FOR UPDATE SKIP LOCKED
    ) RETURNING *`
  return mail
}

async function send(ctx: Context, server: MailServer, mail: Mail, write: WriteMail) {
  const recipient = await ctx.db.user.findUnique({
    where: { id: mail.userId, state: 'ACTIVE', deleted: null },
  })
  if (!recipient?.email) return
  const t = await translatorFor(ctx, recipient.language)
  const letter = await write(ctx, { mail, recipient, t })
  if (!letter) return
  await transmit(ctx, server, {
    ...renderLetter(letter, ctx.config.publicUrl),
    to: recipient.email,
    // The same at each attempt, so that a mailbox can tell a repeat.
    messageId: `<${mail.id}@${server.from.split('@').at(-1)}>`,
  })
  ctx.metrics.mailAttempts.inc({ outcome: 'sent' })
}

async function recordFailure(ctx: Context, mail: Mail, failure: MailFailure) {
  const { id, attempts } = mail
  const deferredSince =
    failure.verdict === 'deferred' ? (mail.deferredSince ?? ctx.clock.now()) : null
  const isGivenUp =
    failure.verdict === 'refused' ||
    (deferredSince !== null && deferredSince < (await retryCutoff(ctx, LONGEST_DEFERRAL)))
  const pause = Math.min(MINUTE * 2 ** (attempts - 1), LONGEST_PAUSE)
  ctx.metrics.mailAttempts.inc({ outcome: 'failed' })
  ctx.log.warn({ mailId: id, step: failure.step, isGivenUp }, 'A mail was not sent')
  await ctx.db.mail.updateMany({
    where: { id },
    data: {
      deferredSince,
      lastError: failure.message,
      lastErrorPhrase: failure.phrase,
      nextAttempt: isGivenUp ? null : fromNow(ctx.clock, pause),
    },
  })
}

async function sendDueMail(ctx: Context, writers: Writers) {
  if (await isOutboundHeld(ctx)) return
  for (let server = await readConfig(ctx); server; server = await readConfig(ctx)) {
    const mail = await claimNext(ctx)
    if (!mail) return
    try {
      await send(ctx, server, mail, writers[mail.kind])
      await ctx.db.mail.deleteMany({ where: { id: mail.id } })
    } catch (error) {
      if (!(error instanceof MailFailure)) throw error
      await recordFailure(ctx, mail, error)
      if (error.stopsAllMail) return
    }
  }
}

/** The job that empties the queue: at once for a new mail, and each minute for retries. */
export const mailSender = (writers: Writers) =>
  scheduled(SEND_MAIL, '* * * * *', (ctx) => sendDueMail(ctx, writers))
