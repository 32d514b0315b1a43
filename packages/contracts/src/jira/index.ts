export const jiraArea = {}
