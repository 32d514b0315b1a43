import type { FileReply } from '@drydock/contracts'
import { loadIssueScope, loadProjectScope } from '../../../access/scopes.ts'
import { visibleMessages } from '../../../access/visibility.ts'
import type { File } from '../../../generated/client.ts'
import { userIdOf, type Context } from '../../../platform/context.ts'
import { streamBytes } from '../../../platform/database/read-bytes.ts'
import { sql } from '../../../platform/database/sql.ts'
import { AppError, notFound } from '../../../platform/errors.ts'
import { shownAttachmentIds } from './hidden.ts'

export const noSuchFile = () => notFound('This file does not exist, or you have no access to it.')

export async function isVisible(ctx: Context, file: Omit<File, 'content'>): Promise<boolean> {
  try {
    if (file.issueId === null) {
      const { can } = await loadProjectScope(ctx, file.projectId)
      return file.reportTextsId ? can.viewInternal : file.authorId === userIdOf(ctx.actor)
    }
    const issue = await loadIssueScope(ctx, file.issueId)
    if (file.messageId === null)
      return issue.can.edit || (await shownAttachmentIds(ctx, issue.id)).includes(file.id)
    const where = { ...visibleMessages(issue), id: file.messageId }
    return (await ctx.db.message.count({ where })) > 0
  } catch (error) {
    // The refusal must read as it does for a file that does not exist.
    if (error instanceof AppError && error.status === 404) return false
    throw error
  }
}

export async function readStoredFile(ctx: Context, id: string): Promise<FileReply> {
  const file = await ctx.db.file.findUnique({ where: { id }, omit: { content: true } })
  if (!file || !(await isVisible(ctx, file))) throw noSuchFile()
  // A picture that is redacted keeps its id.
  const row = sql`files WHERE id = ${id}::uuid AND sha256 = ${file.sha256}`
  return {
    name: file.name,
    ...(await streamBytes(ctx, row, file.size)),
    type: file.imageType ?? 'application/octet-stream',
    inline: file.imageType !== null,
  }
}
