export interface IssueEvents {
  'issues.created': { issueIds: string[] }
  'issues.changed': { issueIds: string[]; fields: string[] }
}
