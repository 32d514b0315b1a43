export const jiraRows = {}
