import { LIMITS } from '@drydock/contracts'
import type { Services } from '../../platform/context.ts'
import { tooLarge } from '../../platform/errors.ts'

/** A chat is read whole, so it has a size. Call this after adding a message, which it rolls back. */
export async function requireChatFits({ db }: Services, issueId: string) {
  if ((await db.message.count({ where: { issueId } })) > LIMITS.issueMessages)
    throw tooLarge("An issue's chat holds at most {most, number} messages.", {
      most: LIMITS.issueMessages,
    })
}
