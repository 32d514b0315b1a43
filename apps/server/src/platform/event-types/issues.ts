export interface IssueEvents {
  'issues.created': { issueIds: string[] }
  'issues.changed': { issueIds: string[]; fields: string[] }
  'issues.deleted': { issueIds: string[]; numbers: number[] }

  'issues.granted': { issueIds: string[]; userId: string; level: string }
  'issues.revoked': { issueIds: string[]; userId: string }

  'file.uploaded': { fileId: string }
  'attachments.added': { issueId: string; fileIds: string[] }
  'attachments.removed': { issueId: string; fileIds: string[] }

  'message.created': MessageDetails & { mentionedIds: string[] }
  'message.file_added': MessageDetails & { fileId: string }
  'message.deleted': MessageDetails & { sourceType?: string | null }

  'issue_schema.changed': { customFields: string[] }
}

type MessageDetails = { issueId: string; messageId: string; internal: boolean }
