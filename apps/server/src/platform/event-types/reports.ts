export interface ReportEvents {}
