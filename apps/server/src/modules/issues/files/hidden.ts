import { SECTIONS } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { sql } from '../../../platform/database/sql.ts'
import { showsCustomFieldSql, showsSectionSql } from '../custom-fields/index.ts'

/** For each text of its issue that `files f` appears in: whether the project shows that text. */
const MENTIONS = sql`
  SELECT CASE WHEN part.key = ANY(${[...SECTIONS]}::text[])
    THEN ${showsSectionSql(sql`part.key`)} ELSE ${showsCustomFieldSql(sql`part.key`)} END
  FROM issue_contents c JOIN projects p ON p.id = c."projectId", jsonb_each_text(c.data - 'requests') part
  WHERE c."issueId" = f."issueId" AND strpos(part.value, '/files/' || f.id) > 0`

export const IS_IN_TEXT = sql`EXISTS (${MENTIONS})`

export const IS_IN_HIDDEN_TEXT = sql`(FALSE IN (${MENTIONS}))`

/** The condition on `files f` that it is an attachment, and not one that only hidden text shows. */
export const IS_SHOWN_ATTACHMENT = sql`(
  f."messageId" IS NULL AND (NOT ${IS_IN_HIDDEN_TEXT} OR TRUE IN (${MENTIONS}))
)`

export async function shownAttachmentIds(ctx: Services, issueId: string): Promise<string[]> {
  const files = await ctx.sql.query<{ id: string }[]>`
    SELECT id FROM files f WHERE "issueId" = ${issueId}::uuid AND ${IS_SHOWN_ATTACHMENT}`
  return files.map(({ id }) => id)
}
