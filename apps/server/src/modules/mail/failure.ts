import { formatMessage, untranslated } from '@drydock/contracts'
import { z } from 'zod'
import { errorMessage } from '../../platform/errors.ts'

const EXPLANATIONS = {
  address:
    'The mail server cannot be reached. Check its host, port and connection security: {reason}',
  certificate: "The mail server's certificate is not trusted: {reason}",
  encryption: 'The connection could not be encrypted. Check the connection security: {reason}',
  credentials: 'The mail server refused the username or password: {reason}',
  sender: 'The mail server refused the sender: {reason}',
  recipient: 'The mail server refused the recipient: {reason}',
  message: 'The mail server refused the message: {reason}',
}

type Step = keyof typeof EXPLANATIONS

/** A mail was not sent. The message is for admins. */
export class MailFailure extends Error {
  constructor(
    readonly step: Step,
    message: string,
    readonly isPermanent: boolean,
  ) {
    super(message)
  }

  /** Then the next mail would fail in the same way. */
  get isOfServer() {
    return this.step !== 'recipient' && this.step !== 'message'
  }
}

const SmtpError = z
  .object({ code: z.string(), command: z.string(), responseCode: z.number() })
  .partial()
  .catch({})

const AUTHENTICATION_REQUIRED = 530
const LONGEST_REASON = 300

function stepOf({ code, command, responseCode }: z.output<typeof SmtpError>, reason: string): Step {
  if (code === 'EAUTH' || responseCode === AUTHENTICATION_REQUIRED) return 'credentials'
  if (code === 'EENVELOPE') return command === 'MAIL FROM' ? 'sender' : 'recipient'
  if (code === 'EMESSAGE') return 'message'
  if (/certificate/i.test(reason)) return 'certificate'
  return code === 'ETLS' || reason.includes(untranslated('SSL routines')) ? 'encryption' : 'address'
}

export function explainFailure(error: unknown): MailFailure {
  const facts = SmtpError.parse(error)
  const reason = errorMessage(error)
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, LONGEST_REASON)
    .toWellFormed()
  const step = stepOf(facts, reason)
  const isPermanent = (facts.responseCode ?? 0) >= 500
  return new MailFailure(step, formatMessage(EXPLANATIONS[step], { reason }), isPermanent)
}
