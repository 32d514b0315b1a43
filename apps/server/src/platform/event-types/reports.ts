export interface ReportEvents {
  'report.created': { format: string; findings: number; template?: string }
  'report.texts_changed': { fields: string[] }
  'report_template.uploaded': { name: string }
  'report_template.deleted': { name: string }
  'csv.exported': { count: number }
}
