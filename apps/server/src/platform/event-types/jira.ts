export interface JiraEvents {}
