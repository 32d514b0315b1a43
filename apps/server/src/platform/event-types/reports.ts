import { admins, event, members } from './declare.ts'

export const reportEvents = {
  'report.created': event<{ format: string; findings: number; template?: string }>(admins),
  'report.texts_changed': event<{ fields: string[] }>(members),
  'report_template.uploaded': event<{ name: string }>(admins),
  'report_template.deleted': event<{ name: string }>(admins),
  'csv.exported': event<{ count: number }>(admins),
}
