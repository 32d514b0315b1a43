// What a report shows of issues beyond their own text. The ids are those of issues that the caller can see.
import { LIMITS } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { tooLarge } from '../../../platform/errors.ts'
import { batchesByBytes } from '../../issues/core/index.ts'
import { IS_SHOWN_ATTACHMENT } from '../../issues/files/index.ts'

export interface PictureFacts {
  id: string
  issueId: string
  name: string
  size: number
}

export interface StatusChange {
  issueId: string
  at: Date
  status: string
  author: string
  comment: string
}

/** Attachments only: the files of the chat stay out of reports. */
export const listPictures = (ctx: Services, ids: string[]) => ctx.sql.query<PictureFacts[]>`
  SELECT id, "issueId", name, size FROM files f
  WHERE "issueId" = ANY(${ids}::uuid[]) AND "imageType" IS NOT NULL AND ${IS_SHOWN_ATTACHMENT}
  ORDER BY created, id`

export async function* loadPictures(ctx: Services, facts: PictureFacts[]) {
  if (facts.reduce((sum, { size }) => sum + size, 0) > LIMITS.reportImageBytes) {
    throw tooLarge(
      'The pictures of these issues take more than {megabytes} MB. Choose fewer issues.',
      {
        megabytes: LIMITS.reportImageBytes / 2 ** 20,
      },
    )
  }
  for (const some of batchesByBytes(facts, ({ size }) => size)) {
    const ids = some.map(({ id }) => id)
    // As base64, which takes far less time and memory to read than the hexadecimal of a bytea.
    const files = await ctx.sql.query<{ id: string; encoded: string }[]>`
      SELECT id, encode(content, 'base64') AS encoded FROM files WHERE id = ANY(${ids}::uuid[])`
    for (const { id, encoded } of files) yield { id, content: Buffer.from(encoded, 'base64') }
  }
}

/** Since publication: what happened to a draft is as internal as the draft was. */
export const listStatusChanges = (ctx: Services, ids: string[]) => ctx.sql.query<StatusChange[]>`
  SELECT c."issueId", c.at, c."newValue" AS status, coalesce(c.comment, '') AS comment,
    coalesce(nullif(trim(u."firstName" || ' ' || u."lastName"), ''), u.login, '') AS author
  FROM issue_changes c LEFT JOIN users u ON u.id = c."authorId"
  WHERE c."issueId" = ANY(${ids}::uuid[]) AND c.field = 'status' AND NOT EXISTS (
    SELECT FROM issue_changes later WHERE later."issueId" = c."issueId" AND later.field = 'published' AND later.id > c.id
  )
  ORDER BY c.id`
