import { namedProblem, type Phrase } from '@drydock/contracts'
import type { Context } from '../../../../platform/context.ts'
import { listAttachments } from '../../../issues/files/index.ts'
import { attachFile, JiraError, listAttachmentNames, type JiraClient } from '../../client/index.ts'
import type { LinkedRecord } from '../record.ts'

/**
 * Gives each of an issue's images a unique name for the markup, by file id. Images in the chat are
 * left out.
 */
export async function nameScreenshots(ctx: Context, issueId: string): Promise<Map<string, string>> {
  const names = new Map<string, string>()
  const taken = new Set<string>()
  for (const file of await listAttachments(ctx, issueId)) {
    if (!file.isImage) continue
    const safe = file.name.replace(/[^\p{L}\p{N}._-]+/gu, '-')
    const name = taken.has(safe) ? `${file.id.slice(-6)}-${safe}` : safe
    taken.add(name)
    names.set(file.id, name)
  }
  return names
}

/** Attaches the images that the task lacks. Tries them all, and returns the first failure. */
export async function sendScreenshots(
  ctx: Context,
  jira: JiraClient,
  { id, issueId, taskId }: LinkedRecord,
): Promise<Phrase | undefined> {
  const screenshots = await nameScreenshots(ctx, issueId)
  const attached = screenshots.size > 0 ? await listAttachmentNames(jira, taskId) : []
  let failure: Phrase | undefined
  for (const [fileId, name] of screenshots) {
    if (attached.includes(name)) continue
    const file = await ctx.db.file.findUnique({ where: { id: fileId } })
    if (!file) continue
    try {
      await attachFile(jira, taskId, name, new Blob([file.content], { type: file.imageType ?? '' }))
    } catch (error) {
      if (!(error instanceof JiraError)) throw error
      failure ??= namedProblem(file.name, error.phrase)
    }
  }
  if (!failure)
    await ctx.db.jiraExportRecord.updateMany({ where: { id }, data: { attachmentsOwed: false } })
  return failure
}
